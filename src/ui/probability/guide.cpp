
#include "ui/probability/probability_room.hpp"

namespace posterior::ui {

Guide probability_guide(const Room& room) {
  const Value& tab = room.draft.view["tab"];
  if (tab == "expectation") {
    return {"Where it balances",
            {"The expectation is the average of very many rolls. The bars would balance on it, "
             "though it need not be a face.",
             "The variance is the expected squared distance from there. Its square root, the "
             "standard deviation, is in the units of X."},
            "Find the weights with the largest variance. Then raise the shift to a billion, and "
            "watch one formula fail."};
  }
  if (tab == "rolls") {
    return {"The long run",
            {"A few rolls say little about a die. Over many, each face's frequency closes in on "
             "its probability.",
             "A hundred times the rolls give about a tenth of the gap. Every probability that a "
             "model counts from data is such a frequency.",
             room.summary_of("frequencies")},
            "How many rolls does it take before you can tell face 3 from face 4? And face 1 from "
            "face 4?"};
  }
  if (tab == "density") {
    return {"No single value has a chance",
            {"A continuous variable can land anywhere, so each exact value has probability 0. An "
             "interval has one: the area under the density.",
             "A density is probability per unit of x. It may well exceed 1, as long as its whole "
             "area is 1."},
            "Bring a and b together. Then narrow the density until it rises above 1."};
  }
  if (tab == "test") {
    return {
        "The prior matters",
        {"P(+ | ill) is not P(ill | +). When the healthy far outnumber the ill, even their rare "
         "false alarms outnumber the true ones.",
         "Bayes' rule weighs the test against the prior. A classifier does the same with a rare "
         "class.",
         room.summary_of("screening")},
        "Which does more for a positive result: a perfect sensitivity, or a specificity of 0.999?"};
  }
  return {
      "Probability as area",
      {"Each square is all that can happen, and has area 1. The part where both A and B happen is "
       "the joint probability.",
       "To condition on B is to keep only its column. Width times height is then the chain rule.",
       "Cut the other way first, the same area has another shape. That the two are equal is Bayes' "
       "rule."},
      "Make A face 1 and B a red face. Why is P(A | B) so small when P(B | A) is 1?"};
}

}  // namespace posterior::ui
