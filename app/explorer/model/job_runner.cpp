#include "app/explorer/model/job_runner.h"

#include <utility>

namespace ligar {

JobRunner::JobRunner() : worker_([this](const std::stop_token& closing) { work(closing); }) {
  connect(this, &JobRunner::delivered, this, &JobRunner::takeDelivery, Qt::QueuedConnection);
}

JobRunner::~JobRunner() {
  discard();
}

void JobRunner::start(Job job) {
  discard();
  stop_ = {};
  busy_ = true;
  const Deliver deliver = [this, generation = generation_](Task action) {
    const std::scoped_lock lock(mutex_);
    deliveries_.emplace_back([this, generation, action = std::move(action)] {
      if (generation == generation_) action();
    });
    emit delivered({});
  };
  const JobControl control{
      stop_.get_token(), [this, deliver](std::size_t done, std::size_t total) {
        deliver([=, this] { emit progressed(static_cast<int>(done), static_cast<int>(total)); });
      }};
  const std::scoped_lock lock(mutex_);
  waiting_ = [this, job = std::move(job), control, deliver] {
    try {
      job(control, deliver);
    } catch (const std::exception& error) {
      deliver([this, message = std::string(error.what())] {
        emit failed(QString::fromStdString(message));
      });
    }
    deliver([this] {
      busy_ = false;
      emit finished();
    });
  };
  wake_.notify_one();
}

void JobRunner::stop() {
  stop_.request_stop();
}

void JobRunner::discard() {
  stop();
  ++generation_;
  busy_ = false;
  const std::scoped_lock lock(mutex_);
  waiting_ = nullptr;
}

void JobRunner::work(const std::stop_token& closing) {
  while (true) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) return;
    const Task task = std::exchange(waiting_, nullptr);
    lock.unlock();
    task();
  }
}

void JobRunner::takeDelivery() {
  std::unique_lock lock(mutex_);
  const Task action = std::move(deliveries_.front());
  deliveries_.pop_front();
  lock.unlock();
  action();
}

}  // namespace ligar
