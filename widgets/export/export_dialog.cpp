#include "widgets/export/export_dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

#include "core/numeric/input_error.h"
#include "core/support/files.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/export/edits_form.h"
#include "widgets/export/export_file.h"
#include "widgets/export/export_settings.h"
#include "widgets/export/pgfplots_series.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr QSize kPreviewSize(620, 420);

class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(std::vector<ExportSource> sources, std::size_t first, QWidget* parent)
      : QDialog(parent),
        sources_(std::move(sources)),
        first_(first),
        choices_(ExportSettings::choicesFor(parent)) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export Figure"));
    auto* settings = new QVBoxLayout;
    settings->addLayout(makeForm());
    panels_->setObjectName("editedPanels");
    panels_->setTabBarAutoHide(true);
    panels_->setMinimumWidth(22 * fontMetrics().height());
    connect(panels_, &QTabWidget::currentChanged, this, [this] {
      for (EditsForm* form : forms_) form->showNames();
    });
    settings->addWidget(panels_, 1);
    auto* layout = new QGridLayout(this);
    layout->addLayout(makePreview(), 0, 0);
    layout->addLayout(settings, 0, 1);
    layout->addWidget(makeButtons(), 1, 0, 1, 2);
    // This holds only once the button is in the dialog.
    exporting_.front()->setDefault(true);
    showChoices();
    // What was typed stays, however the dialog ends.
    connect(this, &QDialog::finished, this, [this] { ExportSettings::keepFor(this, choices_); });
  }

 private:
  QLayout* makePreview() {
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(kPreviewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setBackgroundRole(QPalette::Mid);
    preview_->setAutoFillBackground(true);
    caption_->setObjectName("caption");
    caption_->setAccessibleName(tr("Caption"));
    caption_->setReadOnly(true);
    caption_->setTabChangesFocus(true);
    caption_->setMinimumHeight(6 * fontMetrics().lineSpacing());
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout;
    column->addWidget(preview_);
    column->addWidget(caption_, 1);
    return column;
  }

  QFormLayout* makeForm() {
    auto* form = new QFormLayout;
    format_->setObjectName("format");
    format_->addItems(
        {"PDF (*.pdf)", "SVG (*.svg)", "PNG (*.png)", "pgfplots (*.tex)", "CSV (*.csv)"});
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showPreview);
    form->addRow(tr("&Format"), format_);
    addSize(*form);
    typeface_->setObjectName("typeface");
    typeface_->addItems({tr("Sans, or in LaTeX the document's"), tr("Sans"), tr("Serif")});
    connect(typeface_, &QComboBox::currentIndexChanged, this, &ExportDialog::takeSheet);
    form->addRow(tr("F&ont"), typeface_);
    const auto addOption = [form](QCheckBox* box, const char* name, bool offered) {
      box->setObjectName(name);
      box->setVisible(offered);
      if (offered) form->addRow(box);
    };
    addOption(title_, "showTitle", true);
    connect(title_, &QCheckBox::toggled, this, &ExportDialog::takeSheet);
    addOption(pair_, "asPair", sources_.size() > 1);
    connect(pair_, &QCheckBox::toggled, this, &ExportDialog::showChoices);
    const ExportSource& source = sources_[first_];
    addOption(translated_, "translated",
              choices_.translated || source.english != source.translated);
    connect(translated_, &QCheckBox::clicked, this, [this](bool translated) {
      choices_.translated = translated;
      showChoices();
    });
    return form;
  }

  void addSize(QFormLayout& form) {
    preset_->setObjectName("size");
    preset_->addItems({tr("One column"), tr("Two columns"), tr("Slide"), tr("Custom")});
    connect(preset_, &QComboBox::currentIndexChanged, this, [this](std::size_t index) {
      if (index >= kUsualSizeCount) return;
      showSize(usualSizes(pair_->isChecked()).at(index));
      takeSheet();
    });
    form.addRow(tr("Si&ze"), preset_);
    auto* row = new QHBoxLayout;
    const auto addField = [&](const QString& name, const char* unit, double least, double most) {
      auto* field = new QDoubleSpinBox;
      field->setDecimals(1);
      field->setRange(least, most);
      field->setSuffix(unit);
      field->setAccessibleName(name);
      field->setToolTip(name);
      connect(field, &QDoubleSpinBox::valueChanged, this, [this] {
        preset_->setCurrentIndex(kUsualSizeCount);
        takeSheet();
      });
      row->addWidget(field);
      return field;
    };
    width_ = addField(tr("Width"), " mm", PageSize::kLeastMillimetres, PageSize::kMostMillimetres);
    height_ =
        addField(tr("Height"), " mm", PageSize::kLeastMillimetres, PageSize::kMostMillimetres);
    font_ = addField(tr("Size of the text"), " pt", PageSize::kLeastFontPoints,
                     PageSize::kMostFontPoints);
    form.addRow(QString(), row);
  }

  QDialogButtonBox* makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, QDialogButtonBox::ButtonRole role,
                         const std::function<void()>& action) {
      QPushButton* button = buttons->addButton(text, role);
      button->setObjectName(name);
      connect(button, &QPushButton::clicked, this, action);
      return button;
    };
    exporting_ = {add("save", tr("&Save…"), QDialogButtonBox::AcceptRole, [this] { save(); }),
                  add("copy", tr("Cop&y"), QDialogButtonBox::ActionRole,
                      [this] {
                        const auto [figure, options] = edited();
                        copyFigure(figure, options);
                        accept();
                      }),
                  add("copyCaption", tr("Copy C&aption"), QDialogButtonBox::ActionRole,
                      [this] { QGuiApplication::clipboard()->setText(caption_->toPlainText()); })};
    add("resetEdits", tr("&Reset"), QDialogButtonBox::ResetRole, [this] { reset(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
  }

  std::span<const ExportSource> chosen() const {
    return pair_->isChecked() ? std::span(sources_) : std::span(sources_).subspan(first_, 1);
  }

  EditedFigure edited() const {
    for (const EditsForm* form : forms_)
      if (!form->problem().isEmpty()) refuseInWords(form->problem());
    return applyEdits(chosen(), choices_);
  }

  void reset() {
    choices_.setEdits({.figure = sheetName(chosen())});
    for (const ExportSource& source : chosen()) {
      choices_.setEdits({.figure = source.name});
      for (const Series& series : source.english.series) {
        const std::string original = plainText(series.name).toStdString();
        choices_.rename({original, original});
      }
    }
    showChoices();
  }

  void showSize(const PageSize& size) {
    for (const auto& [field, value] :
         {std::pair{width_, size.width}, {height_, size.height}, {font_, size.fontPoints}}) {
      const QSignalBlocker blocker(field);
      field->setValue(value);
    }
  }

  void showChoices() {
    const FigureEdits sheet = choices_.editsOf(sheetName(chosen()));
    const PageSize size = sheet.size.value_or(defaultSize(pair_->isChecked()));
    const auto usual = usualSizes(pair_->isChecked());
    const std::array blockers{QSignalBlocker(preset_), QSignalBlocker(typeface_),
                              QSignalBlocker(title_)};
    preset_->setCurrentIndex(static_cast<int>(std::ranges::find(usual, size) - usual.begin()));
    showSize(size);
    typeface_->setCurrentIndex(static_cast<int>(choices_.typeface));
    title_->setChecked(sheet.title);
    translated_->setChecked(choices_.translated);
    forms_.clear();
    while (panels_->count() > 0) delete panels_->widget(0);
    for (const ExportSource& source : chosen()) {
      auto* scroll = new QScrollArea;
      scroll->setFrameShape(QFrame::NoFrame);
      scroll->setWidgetResizable(true);
      scroll->setWidget(forms_.emplace_back(new EditsForm(source, choices_)));
      connect(forms_.back(), &EditsForm::changed, this, &ExportDialog::showPreview);
      panels_->addTab(scroll, forms_.size() == 1 ? "(a)" : "(b)");
    }
    showPreview();
  }

  void takeSheet() {
    FigureEdits sheet = choices_.editsOf(sheetName(chosen()));
    sheet.size = PageSize{width_->value(), height_->value(), font_->value()};
    if (sheet.size == defaultSize(pair_->isChecked())) sheet.size.reset();
    sheet.title = title_->isChecked();
    choices_.setEdits(sheet);
    choices_.typeface = static_cast<Typeface>(typeface_->currentIndex());
    showPreview();
  }

  void showPreview() {
    const QSizeF page(width_->value(), height_->value());
    const double pixels =
        page.scaled(kPreviewSize.shrunkBy({12, 12, 12, 12}), Qt::KeepAspectRatio).width();
    bool fits = true;
    try {
      const auto [figure, options] = edited();
      QImage image =
          figureImage(figure, options, 25.4 * devicePixelRatio() * pixels / page.width());
      image.setDevicePixelRatio(devicePixelRatio());
      preview_->setPixmap(QPixmap::fromImage(image));
      const QString caption = captionOf(figure, options);
      const bool forLatex = format_->currentIndex() == static_cast<int>(FigureFormat::Pgfplots);
      caption_->setPlainText(forLatex ? latexOfRichText(caption) : plainText(caption));
    } catch (const InputError& error) {
      preview_->setText(error.what());
      fits = false;
    }
    for (QPushButton* button : exporting_) button->setEnabled(fits);
  }

  void save() {
    const QString title = plainText(chosen().front().figureFor(choices_).title);
    const QString name = pair_->isChecked()
                             ? QString::fromStdString(sheetName(chosen()))
                             : title.toLower().replace(' ', '-').remove('/').remove('.');
    askAndSave(this, name, {format_->currentText()}, [this](const std::filesystem::path& path) {
      const auto [figure, options] = edited();
      writeFile(path, exportFigure(figure, figureFormatOf(path), options));
      accept();
    });
  }

  std::vector<ExportSource> sources_;
  std::size_t first_;
  ExportChoices choices_;
  QLabel* preview_ = plainLabel("preview", this);
  QPlainTextEdit* caption_ = new QPlainTextEdit(this);
  QComboBox* format_ = new QComboBox;
  QComboBox* preset_ = new QComboBox;
  QComboBox* typeface_ = new QComboBox;
  QCheckBox* title_ = new QCheckBox(tr("Show the &title"), this);
  QCheckBox* pair_ = new QCheckBox(tr("Both (a) and (b), as a &pair"), this);
  QCheckBox* translated_ = new QCheckBox(tr("In the window's &language, not in English"), this);
  QTabWidget* panels_ = new QTabWidget;
  QDoubleSpinBox* width_ = nullptr;
  QDoubleSpinBox* height_ = nullptr;
  QDoubleSpinBox* font_ = nullptr;
  std::vector<EditsForm*> forms_;
  std::vector<QPushButton*> exporting_;
};

}  // namespace

void showExportDialog(std::vector<ExportSource> sources, std::size_t first, QWidget* parent) {
  auto* dialog = new ExportDialog(std::move(sources), first, parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace ligar

#include "export_dialog.moc"
