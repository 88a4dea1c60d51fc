#include "lab/figures/digits.hpp"
#include "lab/figures/evaluation.hpp"
#include "lab/figures/room_figures.hpp"

namespace posterior {

std::vector<FigureKind> digit_figures() {
  using enum FigureKind::Follows;
  return {
{"parameters", "One model's chances of ink or its weights, as an image for each class.",
       at_once<parameter_images>, "digits"},
{"scores", "Accuracy, log loss and likelihood of every model.", at_once<score_table>,
       "digits", every_model},
{"confusion", "One model's test predictions by true class, as counts or `percentages`.", at_once<openable_confusion>,
       "digits"},
{"images", "A page of images (`part`, `class`, `page`) with every model's answer.",
       at_once<image_page>, "digits", every_model},
{"pair", "The test images of `pair`, placed by the log-odds of two models.",
       at_once<pair_plot>, "digits", every_model},
{"plane", "One model's decisions on the plane through `corners`.", at_once<plane_plot>,
       "digits"},
{"candidates", "The test images on offer as corners of the plane.",
       at_once<corner_candidates>, "digits", every_model},
{"distance", "The test images of `pair`, by signed distance to one model's boundary.",
       distance_plot, "digits"},
{"pad", "The `strokes` of the drawing.", at_once<drawing_pad>, "digits", every_model},
{"answer", "One model's posterior for the drawing.", at_once<drawing_answer>, "digits"},
{"shares", "Each pixel's share of one model's log-odds of the `rivals`, for the `subject` with its `flips`.", at_once<pixel_shares>, "digits"},
{"ledger", "Those shares added up, and the fewest flips that turn the `rivals` round.", at_once<share_ledger>, "digits"},
{"pixel", "Naive Bayes's θ for the `digit`, with the `pixel` ringed.", at_once<counted_pixel>, "digits"},
{"counts", "Every class's counts and estimate for the `pixel`.", at_once<pixel_counts>, "digits"},
{"product", "Naive Bayes's products for the `subject` in 32 and 64 bits, and the sums of logs.", at_once<product_table>, "digits"},
{"running", "Those products after every eighth pixel.", at_once<running_product>, "digits"},
{"underflow", "How many test images lose their products to underflow.", underflow_table, "digits", model},
{"smoothing", "Naive Bayes's accuracy against α on validation images.", smoothing_curve, "digits", model},
{"binarized", "The first test images at `data.threshold`.", at_once<binarized_images>, "digits", every_model},
{"cell", "The test images in one `cell` of a model's confusion matrix.", cell_images, "digits"},
{"confused", "Log-odds maps of one model's most confused pairs.", at_once<confused_pairs>, "digits"},
{"typical", "Each class's most and least typical test image.", typical_images, "digits"},
{"confident", "One model's surest mistakes.", confident_mistakes, "digits"},
{"reliability", "Every model's share of right answers against its confidence.", reliability_plot, "digits", every_model},
{"samples", "Images drawn from a generative model.", at_once<sampled_images>, "digits", model, {"sample"}},
{"mask", "The pixels that the `mask` hides.", at_once<mask_image>, "digits"},
{"completions", "Twenty test images, with the hidden pixels filled in by naive Bayes.", at_once<completed_images>, "digits"},
{"masked", "Accuracy with the hidden pixels summed out, and taken for paper.", masked_scores, "digits"},
{"novelty", "A histogram of ln p(x) over the test images, with a blank, a scribble and the drawing.", novelty_plot, "digits", model, {"strokes", "framed"}},
{"strangers", "Those images with their ln p(x), and the share of test images that each outscores.", novelty_images, "digits", model, {"strokes", "framed"}},
{"correlations", "The `pixel`'s correlation with all others, within the `digit`.", at_once<pixel_correlations>, "digits", every_model},
{"covariance", "A Gaussian model's mean, variances and covariances with the `pixel`, for the `digit`.", at_once<covariance_images>, "digits", model, {"digit", "pixel"}},
{"sigma", "Its covariance matrix, for a grid of pixels.", at_once<covariance_matrix>, "digits", model, {"digit"}},
{"eigenvectors", "The leading eigenvectors of that covariance.", eigenvector_images, "digits", model, {"digit"}},
};
}

}  // namespace posterior
