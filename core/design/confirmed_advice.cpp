#include "core/design/confirmed_advice.h"

#include "core/design/design_pass.h"
#include "core/numeric/rounding.h"
#include "core/numeric/shown_digits.h"

namespace ligar {
namespace {

constexpr int kMostFollowUps = 8;
// Advice is tried as it will be shown and typed.
constexpr int kAdviceDigits = 3;

class AdviceFollower {
 public:
  AdviceFollower(const DesignOptions& asked, const DesignSearcher& search)
      : asked_(asked), search_(search), next_(asked) {}

  /// Options with which a search succeeds.
  std::optional<DesignOptions> run(const DesignResult& failed) {
    std::optional<DesignResult> result = failed;
    for (int round = 0; round < kMostFollowUps && result && relax(*result); ++round) {
      result = search_(next_);
      if (!result || !result->verdict.holds) continue;
      if (next_.depthLimit) lowerDepth();
      return next_;
    }
    return std::nullopt;
  }

 private:
  /// Takes the suggestions of a failure with `next_`. False if it has none.
  bool relax(const DesignResult& failed) {
    const DesignOptions before = next_;
    if (failed.smallestErrorLimit) raise(next_.errorLimit, *failed.smallestErrorLimit);
    if (!next_.depthLimit) {
      if (failed.smallestTolerance) raise(next_.outputTolerance, *failed.smallestTolerance);
    } else if (next_.errorLimit > before.errorLimit) {
      // The depths that failed say nothing under a larger δε.
      next_.depthLimit = asked_.depthLimit;
      tooShallow_ = *asked_.depthLimit - 1;
    } else if (!failed.tradeOff.empty() && *next_.depthLimit < failed.tradeOff.back().depth) {
      deepen(failed);
    }
    return next_ != before;
  }

  static void raise(double& value, double suggested) {
    if (suggested < kLargestBound) value = std::max(value, digitsUp(suggested, kAdviceDigits));
  }

  void deepen(const DesignResult& failed) {
    const int deepest = failed.tradeOff.back().depth;
    // Without any pass, the suggestion rests on intervals that no depth limit changes.
    const bool beforeAnyPass = failed.design.layers.empty();
    tooShallow_ = beforeAnyPass ? failed.smallestDepthLimit.value() - 1 : *next_.depthLimit;
    next_.depthLimit = failed.smallestDepthLimit.value_or((*next_.depthLimit + deepest + 1) / 2);
  }

  void lowerDepth() {
    for (DesignOptions tried = next_; tooShallow_ + 1 < *next_.depthLimit;) {
      tried.depthLimit = (tooShallow_ + *next_.depthLimit) / 2;
      const std::optional<DesignResult> result = search_(tried);
      if (result && result->verdict.holds) {
        next_ = tried;
      } else {
        tooShallow_ = *tried.depthLimit;
      }
    }
  }

  const DesignOptions& asked_;
  const DesignSearcher& search_;
  DesignOptions next_;
  int tooShallow_ = 0;  ///< The greatest depth limit that is known to fail with `next_`.
};

}  // namespace

void confirmAdvice(DesignResult& failed, const DesignOptions& options,
                   const DesignSearcher& search) {
  const DesignOptions working = AdviceFollower(options, search).run(failed).value_or(options);
  const auto ifRaised = [](auto value, auto asked) {
    return value > asked ? std::optional(value) : std::nullopt;
  };
  failed.smallestTolerance = ifRaised(working.outputTolerance, options.outputTolerance);
  failed.smallestErrorLimit = ifRaised(working.errorLimit, options.errorLimit);
  failed.smallestDepthLimit =
      ifRaised(working.depthLimit.value_or(0), options.depthLimit.value_or(0));
  Failure failure = *failed.verdict.reason;
  failure.sufficient = {failed.smallestTolerance, failed.smallestErrorLimit,
                        failed.smallestDepthLimit};
  failVerdict(failed.verdict, std::move(failure));
}

}  // namespace ligar
