
#include "ui/likelihood/likelihood_room.hpp"

namespace posterior::ui {

Guide likelihood_guide(const Room& room) {
  const Value& tab = room.draft.view["tab"];
  if (tab == "gaussian") {
    return {"Fit it by hand",
            {"Each stem is the density that your curve gives one height. The likelihood L is their "
             "product.",
             "Too wide, and every stem is short. Too narrow, and the outer ones vanish. The best "
             "compromise is the sample's own mean and spread."},
            "Drag the peak until you match the score. Then show the MLE. Can you beat it?"};
  }
  if (tab == "neuron") {
    return {"Where the loss comes from",
            {"The neuron is m(x) = σ(w·u + b), where u = (height − 170) / 10.",
             "A label of 1 has the probability m(x), and a label of 0 the rest. For independent "
             "people these multiply.",
             "The negative logarithm turns the product into a sum, the NLL. That is the loss that "
             "logistic regression minimises.",
             "Drag the curve's middle to slide it, and an end to tilt it."},
            "Make the curve very steep. Which one person now costs the most?"};
  }
  if (tab == "posterior") {
    return {"A penalty is a prior",
            {"Each place on a map is one neuron. The likelihood is what the data say of it, the "
             "prior what you believed before, and their product what you believe now.",
             "In negative logarithms, a Gaussian prior adds the L2 penalty to the loss, and a "
             "Laplace prior adds L1. Each map is scaled to its own peak."},
            "Choose the Laplace prior, and raise λ until b is exactly 0. Then measure 200 people: "
            "what is left of the prior?"};
  }
  if (tab == "sampling") {
    return {"When the data are not iid",
            {"The likelihood is a product because we assume that each person is drawn "
             "independently, from the population that we care about.",
             "In one tall town, everyone is 8 cm taller: the fits agree on the wrong curve. In "
             "families of five look-alikes, N people tell us little more than N/5 would, yet the "
             "likelihood is as sure as ever."},
            "Choose the tall town and raise N. Does more data help?"};
  }
  return {"Which coin made these flips?",
          {"The likelihood is the probability of the flips that you saw, for each chance of heads "
           "θ. Its peak is the maximum likelihood estimate, the MLE.",
           "Times a prior, and scaled to area 1, it becomes the posterior. That peak is the MAP "
           "estimate. A Beta prior acts like flips seen beforehand."},
          "Set the tails to 0. What does the MLE say of the next flip, and what does Laplace "
          "smoothing say?"};
}

}  // namespace posterior::ui
