#include "families.hpp"

// Each file under families/ has one function that adds its lowerings. The block-scope declaration
// spares them a shared header, a change to which would compile them all again.
#define DEFINE(function)             \
  void function(aten::Table& table); \
  function(table)

namespace onnxwright::lowering {

void define_all(aten::Table& table) {
  table.begin_family("Pointwise");
  DEFINE(define_arithmetic);
  DEFINE(define_elementary_functions);
  DEFINE(define_number_parts);

  table.begin_family("Comparison and logic");
  DEFINE(define_comparisons);
  DEFINE(define_selection);

  table.begin_family("Activation");
  DEFINE(define_activations);
  DEFINE(define_softmax);

  table.begin_family("Special functions");
  DEFINE(define_gamma_functions);
  DEFINE(define_probability_functions);
  DEFINE(define_bessel_functions);
  DEFINE(define_polynomials);

  table.begin_family("Reductions and scans");
  DEFINE(define_sums);
  DEFINE(define_extremes);
  DEFINE(define_vector_norms);
  DEFINE(define_moments);
  DEFINE(define_scans);
  DEFINE(define_segments);
  DEFINE(define_calculus);

  table.begin_family("Sorting and searching");
  DEFINE(define_sorts);
  DEFINE(define_searches);
  DEFINE(define_runs);
  DEFINE(define_histograms);

  table.begin_family("Shapes and views");
  DEFINE(define_reshapes);
  DEFINE(define_permutations);
  DEFINE(define_slices);
  DEFINE(define_joins);
  DEFINE(define_diagonals);
  DEFINE(define_bit_patterns);
  DEFINE(define_rolls);
  DEFINE(define_strided);

  table.begin_family("Indexing and scatter");
  DEFINE(define_subscripts);
  DEFINE(define_gathers);
  DEFINE(define_scatters);
  DEFINE(define_embeddings);

  table.begin_family("Creation and conversion");
  DEFINE(define_filled);
  DEFINE(define_conversions);
  DEFINE(define_ranges);
  DEFINE(define_windows);

  table.begin_family("Random");
  DEFINE(define_distributions);
  DEFINE(define_rejection_samplers);
  DEFINE(define_dropouts);

  table.begin_family("Matrix products");
  DEFINE(define_matrix_products);
  DEFINE(define_contractions);

  table.begin_family("Linear algebra");
  DEFINE(define_lu);
  DEFINE(define_symmetric_factorizations);
  DEFINE(define_qr);
  DEFINE(define_spectral);
  DEFINE(define_general_eigenvalues);
  DEFINE(define_matrix_functions);

  table.begin_family("Convolution and pooling");
  DEFINE(define_convolutions);
  DEFINE(define_pools);

  table.begin_family("Resampling and padding");
  DEFINE(define_pads);
  DEFINE(define_upsampling);
  DEFINE(define_grids);

  table.begin_family("Normalization");
  DEFINE(define_layer_norms);
  DEFINE(define_channel_norms);

  table.begin_family("Attention and recurrent");
  DEFINE(define_attention);
  DEFINE(define_recurrent);

  table.begin_family("Losses and distances");
  DEFINE(define_elementwise_losses);
  DEFINE(define_likelihood_losses);
  DEFINE(define_margin_losses);
  DEFINE(define_distances);

  table.begin_family("FFT and complex");
  DEFINE(define_complex_views);
  DEFINE(define_fourier_transforms);
  DEFINE(define_short_time_transforms);

  table.begin_family("Quantization");
  DEFINE(define_quantization);

  table.begin_family("Vision");
  DEFINE(define_torchvision);

  table.begin_family("Sizes and Python numbers");
  DEFINE(define_sizes);
  DEFINE(define_python_numbers);
}

}  // namespace onnxwright::lowering
