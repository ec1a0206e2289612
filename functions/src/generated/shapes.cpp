// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/shapes.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value view(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::view.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value view(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  return binding::call_typed(nullptr, {"aten::view.default"}, ArgumentList{self.operand, Shape(size)}, line)[0];
}

Value view_copy(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value view_copy(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.default"}, ArgumentList{self.operand, Shape(size)}, line)[0];
}

Value reshape(const TensorLike& self, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"aten::reshape.default"}, ArgumentList{self.operand, shape}, line)[0];
}

Value _reshape_copy(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_copy.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value _unsafe_view(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_view.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value _reshape_alias(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_alias.default"}, ArgumentList{self.operand, size, stride}, line)[0];
}

Value _reshape_alias_copy(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_alias_copy.default"}, ArgumentList{self.operand, size, stride}, line)[0];
}

Value view_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value reshape_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::reshape_as.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Value flatten(const TensorLike& self, std::int64_t start_dim, std::int64_t end_dim, Location line) {
  return binding::call_typed(nullptr, {"aten::flatten.using_ints"}, ArgumentList{self.operand, start_dim, end_dim}, line)[0];
}

Value ravel(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::ravel.default"}, ArgumentList{self.operand}, line)[0];
}

Value unflatten(const TensorLike& self, std::int64_t dim, const Shape& sizes, Location line) {
  return binding::call_typed(nullptr, {"aten::unflatten.int"}, ArgumentList{self.operand, dim, sizes}, line)[0];
}

Value _neg_view(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_neg_view.default"}, ArgumentList{self.operand}, line)[0];
}

Value _neg_view_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_neg_view_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value squeeze(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.default"}, ArgumentList{self.operand}, line)[0];
}

Value squeeze_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value squeeze(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dim"}, ArgumentList{self.operand, dim}, line)[0];
}

Value squeeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dim"}, ArgumentList{self.operand, dim}, line)[0];
}

Value squeeze(const TensorLike& self, const Sizes& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dims"}, ArgumentList{self.operand, dim}, line)[0];
}

Value squeeze(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dims"}, ArgumentList{self.operand, Sizes(dim)}, line)[0];
}

Value squeeze_copy(const TensorLike& self, const Sizes& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dims"}, ArgumentList{self.operand, dim}, line)[0];
}

Value squeeze_copy(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dims"}, ArgumentList{self.operand, Sizes(dim)}, line)[0];
}

Value unsqueeze(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsqueeze.default"}, ArgumentList{self.operand, dim}, line)[0];
}

Value unsqueeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsqueeze_copy.default"}, ArgumentList{self.operand, dim}, line)[0];
}

Value atleast_1d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_1d.default"}, ArgumentList{self.operand}, line)[0];
}

Values atleast_1d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_1d.Sequence"}, ArgumentList{tensors}, line);
}

Value atleast_2d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_2d.default"}, ArgumentList{self.operand}, line)[0];
}

Values atleast_2d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_2d.Sequence"}, ArgumentList{tensors}, line);
}

Value atleast_3d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_3d.default"}, ArgumentList{self.operand}, line)[0];
}

Values atleast_3d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_3d.Sequence"}, ArgumentList{tensors}, line);
}

Value permute(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::permute.default"}, ArgumentList{self.operand, dims}, line)[0];
}

Value permute_copy(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::permute_copy.default"}, ArgumentList{self.operand, dims}, line)[0];
}

Value transpose(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::transpose.int"}, ArgumentList{self.operand, dim0, dim1}, line)[0];
}

Value transpose_copy(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::transpose_copy.int"}, ArgumentList{self.operand, dim0, dim1}, line)[0];
}

Value swapdims(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::swapdims.default"}, ArgumentList{self.operand, dim0, dim1}, line)[0];
}

Value swapaxes(const TensorLike& self, std::int64_t axis0, std::int64_t axis1, Location line) {
  return binding::call_typed(nullptr, {"aten::swapaxes.default"}, ArgumentList{self.operand, axis0, axis1}, line)[0];
}

Value movedim(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.intlist"}, ArgumentList{self.operand, source, destination}, line)[0];
}

Value movedim(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.intlist"}, ArgumentList{self.operand, Sizes(source), Sizes(destination)}, line)[0];
}

Value moveaxis(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.intlist"}, ArgumentList{self.operand, source, destination}, line)[0];
}

Value moveaxis(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.intlist"}, ArgumentList{self.operand, Sizes(source), Sizes(destination)}, line)[0];
}

Value movedim(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.int"}, ArgumentList{self.operand, source, destination}, line)[0];
}

Value moveaxis(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.int"}, ArgumentList{self.operand, source, destination}, line)[0];
}

Value t(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::t.default"}, ArgumentList{self.operand}, line)[0];
}

Value t_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::t_copy.default"}, ArgumentList{self.operand}, line)[0];
}

Value numpy_T(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::numpy_T.default"}, ArgumentList{self.operand}, line)[0];
}

Value mT(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mT.default"}, ArgumentList{self.operand}, line)[0];
}

Value mH(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mH.default"}, ArgumentList{self.operand}, line)[0];
}

Value adjoint(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::adjoint.default"}, ArgumentList{self.operand}, line)[0];
}

Value matrix_H(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::matrix_H.default"}, ArgumentList{self.operand}, line)[0];
}

Value flip(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::flip.default"}, ArgumentList{self.operand, dims}, line)[0];
}

Value flipud(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::flipud.default"}, ArgumentList{self.operand}, line)[0];
}

Value fliplr(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::fliplr.default"}, ArgumentList{self.operand}, line)[0];
}

Value rot90(const TensorLike& self, std::int64_t k, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::rot90.default"}, ArgumentList{self.operand, k, dims}, line)[0];
}

Value pixel_shuffle(const TensorLike& self, std::int64_t upscale_factor, Location line) {
  return binding::call_typed(nullptr, {"aten::pixel_shuffle.default"}, ArgumentList{self.operand, upscale_factor}, line)[0];
}

Value pixel_unshuffle(const TensorLike& self, std::int64_t downscale_factor, Location line) {
  return binding::call_typed(nullptr, {"aten::pixel_unshuffle.default"}, ArgumentList{self.operand, downscale_factor}, line)[0];
}

Value channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::channel_shuffle.default"}, ArgumentList{self.operand, groups}, line)[0];
}

Value native_channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::native_channel_shuffle.default"}, ArgumentList{self.operand, groups}, line)[0];
}

Value slice(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice.Tensor"}, ArgumentList{self.operand, dim, start.value, end.value, step}, line)[0];
}

Value slice_copy(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_copy.Tensor"}, ArgumentList{self.operand, dim, start.value, end.value, step}, line)[0];
}

Value select(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select.int"}, ArgumentList{self.operand, dim, index}, line)[0];
}

Value select_copy(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_copy.int"}, ArgumentList{self.operand, dim, index}, line)[0];
}

Value narrow(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow.default"}, ArgumentList{self.operand, dim, start, length}, line)[0];
}

Value narrow_copy(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow_copy.default"}, ArgumentList{self.operand, dim, start, length}, line)[0];
}

Value narrow(const TensorLike& self, std::int64_t dim, const TensorLike& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow.Tensor"}, ArgumentList{self.operand, dim, start.operand, length}, line)[0];
}

Value unfold(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold.default"}, ArgumentList{self.operand, dimension, size, step}, line)[0];
}

Value unfold_copy(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold_copy.default"}, ArgumentList{self.operand, dimension, size, step}, line)[0];
}

Value slice_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_scatter.default"}, ArgumentList{self.operand, src.operand, dim, start.value, end.value, step}, line)[0];
}

Value select_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_scatter.default"}, ArgumentList{self.operand, src.operand, dim, index}, line)[0];
}

Value slice_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& start, const Dim& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_backward.default"}, ArgumentList{grad_output.operand, input_sizes, dim, start, end, step}, line)[0];
}

Value select_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_backward.default"}, ArgumentList{grad_output.operand, input_sizes, dim, index}, line)[0];
}

Value unfold_backward(const TensorLike& grad_in, const Shape& input_sizes, std::int64_t dim, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold_backward.default"}, ArgumentList{grad_in.operand, input_sizes, dim, size, step}, line)[0];
}

Values split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.Tensor"}, ArgumentList{self.operand, split_size, dim}, line);
}

Values split_copy(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_copy.Tensor"}, ArgumentList{self.operand, split_size, dim}, line);
}

Values unsafe_split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_split.Tensor"}, ArgumentList{self.operand, split_size, dim}, line);
}

Values split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_with_sizes.default"}, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split_with_sizes_copy(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_with_sizes_copy.default"}, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, const Sizes& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.default"}, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<std::int64_t> split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.default"}, ArgumentList{self.operand, Sizes(split_sizes), dim}, line);
}

Values split(const TensorLike& self, const Shape& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.sizes"}, ArgumentList{self.operand, split_size, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<Dim> split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.sizes"}, ArgumentList{self.operand, Shape(split_size), dim}, line);
}

Values unsafe_split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_split_with_sizes.default"}, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::chunk.default"}, ArgumentList{self.operand, chunks, dim}, line);
}

Values unsafe_chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_chunk.default"}, ArgumentList{self.operand, chunks, dim}, line);
}

Values unbind(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unbind.int"}, ArgumentList{self.operand, dim}, line);
}

Values unbind_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unbind_copy.int"}, ArgumentList{self.operand, dim}, line);
}

Values tensor_split(const TensorLike& self, const Dim& sections, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.sections"}, ArgumentList{self.operand, sections, dim}, line);
}

Values tensor_split(const TensorLike& self, const Shape& indices, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.indices"}, ArgumentList{self.operand, indices, dim}, line);
}

Values tensor_split(const TensorLike& self, std::initializer_list<Dim> indices, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.indices"}, ArgumentList{self.operand, Shape(indices), dim}, line);
}

Values tensor_split(const TensorLike& self, const TensorLike& tensor_indices_or_sections, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.tensor_indices_or_sections"}, ArgumentList{self.operand, tensor_indices_or_sections.operand, dim}, line);
}

Values vsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.int"}, ArgumentList{self.operand, sections}, line);
}

Values vsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.array"}, ArgumentList{self.operand, indices}, line);
}

Values vsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.array"}, ArgumentList{self.operand, Sizes(indices)}, line);
}

Values hsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.int"}, ArgumentList{self.operand, sections}, line);
}

Values hsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.array"}, ArgumentList{self.operand, indices}, line);
}

Values hsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.array"}, ArgumentList{self.operand, Sizes(indices)}, line);
}

Values dsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.int"}, ArgumentList{self.operand, sections}, line);
}

Values dsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.array"}, ArgumentList{self.operand, indices}, line);
}

Values dsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.array"}, ArgumentList{self.operand, Sizes(indices)}, line);
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::cat.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value concat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::concat.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value concatenate(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::concatenate.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value stack(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::stack.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value _stack(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::_stack.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value hstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::hstack.default"}, ArgumentList{tensors}, line)[0];
}

Value vstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::vstack.default"}, ArgumentList{tensors}, line)[0];
}

Value row_stack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::row_stack.default"}, ArgumentList{tensors}, line)[0];
}

Value dstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::dstack.default"}, ArgumentList{tensors}, line)[0];
}

Value column_stack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::column_stack.default"}, ArgumentList{tensors}, line)[0];
}

Value _chunk_cat(const Values& tensors, std::int64_t dim, std::int64_t num_chunks, Location line) {
  return binding::call_typed(nullptr, {"aten::_chunk_cat.default"}, ArgumentList{tensors, dim, num_chunks}, line)[0];
}

Value block_diag(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::block_diag.default"}, ArgumentList{tensors}, line)[0];
}

Value expand(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  return binding::call_typed(nullptr, {"aten::expand.default"}, ArgumentList{self.operand, size, implicit.value}, line)[0];
}

Value expand_copy(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  return binding::call_typed(nullptr, {"aten::expand_copy.default"}, ArgumentList{self.operand, size, implicit.value}, line)[0];
}

Value broadcast_to(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::broadcast_to.default"}, ArgumentList{self.operand, size}, line)[0];
}

Value expand_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::expand_as.default"}, ArgumentList{self.operand, other.operand}, line)[0];
}

Values broadcast_tensors(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::broadcast_tensors.default"}, ArgumentList{tensors}, line);
}

Values meshgrid(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::meshgrid.default"}, ArgumentList{tensors}, line);
}

Values meshgrid(const Values& tensors, Text indexing, Location line) {
  return binding::call_typed(nullptr, {"aten::meshgrid.indexing"}, ArgumentList{tensors, indexing.value}, line);
}

Value cartesian_prod(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::cartesian_prod.default"}, ArgumentList{tensors}, line)[0];
}

Value combinations(const TensorLike& self, std::int64_t r, Flag with_replacement, Location line) {
  return binding::call_typed(nullptr, {"aten::combinations.default"}, ArgumentList{self.operand, r, with_replacement.value}, line)[0];
}

Value repeat(const TensorLike& self, const Shape& repeats, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat.default"}, ArgumentList{self.operand, repeats}, line)[0];
}

Value tile(const TensorLike& self, const Shape& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::tile.default"}, ArgumentList{self.operand, dims}, line)[0];
}

Value repeat_interleave(const TensorLike& self, const Dim& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.self_int"}, ArgumentList{self.operand, repeats, dim.value, output_size.value}, line)[0];
}

Value repeat_interleave(const TensorLike& self, const TensorLike& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.self_Tensor"}, ArgumentList{self.operand, repeats.operand, dim.value, output_size.value}, line)[0];
}

Value repeat_interleave(const TensorLike& repeats, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.Tensor"}, ArgumentList{repeats.operand, output_size.value}, line)[0];
}

Value diagonal(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal.default"}, ArgumentList{self.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_copy(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_copy.default"}, ArgumentList{self.operand, offset, dim1, dim2}, line)[0];
}

Value linalg_diagonal(const TensorLike& A, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_diagonal.default"}, ArgumentList{A.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_scatter(const TensorLike& self, const TensorLike& src, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_scatter.default"}, ArgumentList{self.operand, src.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_backward.default"}, ArgumentList{grad_output.operand, input_sizes, offset, dim1, dim2}, line)[0];
}

Value diag_embed(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diag_embed.default"}, ArgumentList{self.operand, offset, dim1, dim2}, line)[0];
}

Value diagflat(const TensorLike& self, std::int64_t offset, Location line) {
  return binding::call_typed(nullptr, {"aten::diagflat.default"}, ArgumentList{self.operand, offset}, line)[0];
}

Value diag(const TensorLike& self, std::int64_t diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::diag.default"}, ArgumentList{self.operand, diagonal}, line)[0];
}

Value tril(const TensorLike& self, const Dim& diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::tril.default"}, ArgumentList{self.operand, diagonal}, line)[0];
}

Value triu(const TensorLike& self, const Dim& diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::triu.default"}, ArgumentList{self.operand, diagonal}, line)[0];
}

Value view(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::view.dtype"}, ArgumentList{self.operand, dtype}, line)[0];
}

Value view_copy(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.dtype"}, ArgumentList{self.operand, dtype}, line)[0];
}

Value roll(const TensorLike& self, const Shape& shifts, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::roll.default"}, ArgumentList{self.operand, shifts, dims}, line)[0];
}

Value as_strided(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided.default"}, ArgumentList{self.operand, size, stride, storage_offset.value}, line)[0];
}

Value as_strided_copy(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided_copy.default"}, ArgumentList{self.operand, size, stride, storage_offset.value}, line)[0];
}

Value as_strided_scatter(const TensorLike& self, const TensorLike& src, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided_scatter.default"}, ArgumentList{self.operand, src.operand, size, stride, storage_offset.value}, line)[0];
}

Value resize(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::resize.default"}, ArgumentList{self.operand, size, none}, line)[0];
}

Value resize_(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::resize_.default"}, ArgumentList{self.operand, size, none}, line)[0];
}

Value resize_as(const TensorLike& self, const TensorLike& the_template, Location line) {
  return binding::call_typed(nullptr, {"aten::resize_as.default"}, ArgumentList{self.operand, the_template.operand, none}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value reshape(const TensorLike& a, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"prims::reshape.default"}, ArgumentList{a.operand, shape}, line)[0];
}

Value collapse(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  return binding::call_typed(nullptr, {"prims::collapse.default"}, ArgumentList{a.operand, start, end}, line)[0];
}

Value collapse_view(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  return binding::call_typed(nullptr, {"prims::collapse_view.default"}, ArgumentList{a.operand, start, end}, line)[0];
}

Value split_dim(const TensorLike& a, std::int64_t dim, const Dim& outer_length, Location line) {
  return binding::call_typed(nullptr, {"prims::split_dim.default"}, ArgumentList{a.operand, dim, outer_length}, line)[0];
}

Value view_of(const TensorLike& a, Location line) {
  return binding::call_typed(nullptr, {"prims::view_of.default"}, ArgumentList{a.operand}, line)[0];
}

Value squeeze(const TensorLike& a, const Sizes& dimensions, Location line) {
  return binding::call_typed(nullptr, {"prims::squeeze.default"}, ArgumentList{a.operand, dimensions}, line)[0];
}

Value transpose(const TensorLike& a, const Sizes& permutation, Location line) {
  return binding::call_typed(nullptr, {"prims::transpose.default"}, ArgumentList{a.operand, permutation}, line)[0];
}

Value rev(const TensorLike& a, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"prims::rev.default"}, ArgumentList{a.operand, dims}, line)[0];
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"prims::cat.default"}, ArgumentList{tensors, dim}, line)[0];
}

Value broadcast_in_dim(const TensorLike& a, const Shape& shape, const Sizes& broadcast_dimensions, Location line) {
  return binding::call_typed(nullptr, {"prims::broadcast_in_dim.default"}, ArgumentList{a.operand, shape, broadcast_dimensions}, line)[0];
}

Value resize(const TensorLike& a, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"prims::resize.default"}, ArgumentList{a.operand, shape}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
