// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/shapes.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value view(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::view.default"}, Arguments{self.operand, size}, line)[0];
}

Value view(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  return binding::call_typed(nullptr, {"aten::view.default"}, Arguments{self.operand, Shape(size)}, line)[0];
}

Value view_copy(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.default"}, Arguments{self.operand, size}, line)[0];
}

Value view_copy(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.default"}, Arguments{self.operand, Shape(size)}, line)[0];
}

Value reshape(const TensorLike& self, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"aten::reshape.default"}, Arguments{self.operand, shape}, line)[0];
}

Value _reshape_copy(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_copy.default"}, Arguments{self.operand, size}, line)[0];
}

Value _unsafe_view(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::_unsafe_view.default"}, Arguments{self.operand, size}, line)[0];
}

Value _reshape_alias(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_alias.default"}, Arguments{self.operand, size, stride}, line)[0];
}

Value _reshape_alias_copy(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  return binding::call_typed(nullptr, {"aten::_reshape_alias_copy.default"}, Arguments{self.operand, size, stride}, line)[0];
}

Value view_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::view_as.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value reshape_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::reshape_as.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Value flatten(const TensorLike& self, std::int64_t start_dim, std::int64_t end_dim, Location line) {
  return binding::call_typed(nullptr, {"aten::flatten.using_ints"}, Arguments{self.operand, start_dim, end_dim}, line)[0];
}

Value ravel(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::ravel.default"}, Arguments{self.operand}, line)[0];
}

Value unflatten(const TensorLike& self, std::int64_t dim, const Shape& sizes, Location line) {
  return binding::call_typed(nullptr, {"aten::unflatten.int"}, Arguments{self.operand, dim, sizes}, line)[0];
}

Value _neg_view(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_neg_view.default"}, Arguments{self.operand}, line)[0];
}

Value _neg_view_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::_neg_view_copy.default"}, Arguments{self.operand}, line)[0];
}

Value squeeze(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.default"}, Arguments{self.operand}, line)[0];
}

Value squeeze_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.default"}, Arguments{self.operand}, line)[0];
}

Value squeeze(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dim"}, Arguments{self.operand, dim}, line)[0];
}

Value squeeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dim"}, Arguments{self.operand, dim}, line)[0];
}

Value squeeze(const TensorLike& self, const Sizes& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dims"}, Arguments{self.operand, dim}, line)[0];
}

Value squeeze(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze.dims"}, Arguments{self.operand, Sizes(dim)}, line)[0];
}

Value squeeze_copy(const TensorLike& self, const Sizes& dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dims"}, Arguments{self.operand, dim}, line)[0];
}

Value squeeze_copy(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  return binding::call_typed(nullptr, {"aten::squeeze_copy.dims"}, Arguments{self.operand, Sizes(dim)}, line)[0];
}

Value unsqueeze(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsqueeze.default"}, Arguments{self.operand, dim}, line)[0];
}

Value unsqueeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsqueeze_copy.default"}, Arguments{self.operand, dim}, line)[0];
}

Value atleast_1d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_1d.default"}, Arguments{self.operand}, line)[0];
}

Values atleast_1d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_1d.Sequence"}, Arguments{tensors}, line);
}

Value atleast_2d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_2d.default"}, Arguments{self.operand}, line)[0];
}

Values atleast_2d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_2d.Sequence"}, Arguments{tensors}, line);
}

Value atleast_3d(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_3d.default"}, Arguments{self.operand}, line)[0];
}

Values atleast_3d(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::atleast_3d.Sequence"}, Arguments{tensors}, line);
}

Value permute(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::permute.default"}, Arguments{self.operand, dims}, line)[0];
}

Value permute_copy(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::permute_copy.default"}, Arguments{self.operand, dims}, line)[0];
}

Value transpose(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::transpose.int"}, Arguments{self.operand, dim0, dim1}, line)[0];
}

Value transpose_copy(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::transpose_copy.int"}, Arguments{self.operand, dim0, dim1}, line)[0];
}

Value swapdims(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  return binding::call_typed(nullptr, {"aten::swapdims.default"}, Arguments{self.operand, dim0, dim1}, line)[0];
}

Value swapaxes(const TensorLike& self, std::int64_t axis0, std::int64_t axis1, Location line) {
  return binding::call_typed(nullptr, {"aten::swapaxes.default"}, Arguments{self.operand, axis0, axis1}, line)[0];
}

Value movedim(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.intlist"}, Arguments{self.operand, source, destination}, line)[0];
}

Value movedim(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.intlist"}, Arguments{self.operand, Sizes(source), Sizes(destination)}, line)[0];
}

Value moveaxis(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.intlist"}, Arguments{self.operand, source, destination}, line)[0];
}

Value moveaxis(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.intlist"}, Arguments{self.operand, Sizes(source), Sizes(destination)}, line)[0];
}

Value movedim(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  return binding::call_typed(nullptr, {"aten::movedim.int"}, Arguments{self.operand, source, destination}, line)[0];
}

Value moveaxis(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  return binding::call_typed(nullptr, {"aten::moveaxis.int"}, Arguments{self.operand, source, destination}, line)[0];
}

Value t(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::t.default"}, Arguments{self.operand}, line)[0];
}

Value t_copy(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::t_copy.default"}, Arguments{self.operand}, line)[0];
}

Value numpy_T(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::numpy_T.default"}, Arguments{self.operand}, line)[0];
}

Value mT(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mT.default"}, Arguments{self.operand}, line)[0];
}

Value mH(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::mH.default"}, Arguments{self.operand}, line)[0];
}

Value adjoint(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::adjoint.default"}, Arguments{self.operand}, line)[0];
}

Value matrix_H(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::matrix_H.default"}, Arguments{self.operand}, line)[0];
}

Value flip(const TensorLike& self, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::flip.default"}, Arguments{self.operand, dims}, line)[0];
}

Value flipud(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::flipud.default"}, Arguments{self.operand}, line)[0];
}

Value fliplr(const TensorLike& self, Location line) {
  return binding::call_typed(nullptr, {"aten::fliplr.default"}, Arguments{self.operand}, line)[0];
}

Value rot90(const TensorLike& self, std::int64_t k, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::rot90.default"}, Arguments{self.operand, k, dims}, line)[0];
}

Value pixel_shuffle(const TensorLike& self, std::int64_t upscale_factor, Location line) {
  return binding::call_typed(nullptr, {"aten::pixel_shuffle.default"}, Arguments{self.operand, upscale_factor}, line)[0];
}

Value pixel_unshuffle(const TensorLike& self, std::int64_t downscale_factor, Location line) {
  return binding::call_typed(nullptr, {"aten::pixel_unshuffle.default"}, Arguments{self.operand, downscale_factor}, line)[0];
}

Value channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::channel_shuffle.default"}, Arguments{self.operand, groups}, line)[0];
}

Value native_channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  return binding::call_typed(nullptr, {"aten::native_channel_shuffle.default"}, Arguments{self.operand, groups}, line)[0];
}

Value slice(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice.Tensor"}, Arguments{self.operand, dim, start.value, end.value, step}, line)[0];
}

Value slice_copy(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_copy.Tensor"}, Arguments{self.operand, dim, start.value, end.value, step}, line)[0];
}

Value select(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select.int"}, Arguments{self.operand, dim, index}, line)[0];
}

Value select_copy(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_copy.int"}, Arguments{self.operand, dim, index}, line)[0];
}

Value narrow(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow.default"}, Arguments{self.operand, dim, start, length}, line)[0];
}

Value narrow_copy(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow_copy.default"}, Arguments{self.operand, dim, start, length}, line)[0];
}

Value narrow(const TensorLike& self, std::int64_t dim, const TensorLike& start, const Dim& length, Location line) {
  return binding::call_typed(nullptr, {"aten::narrow.Tensor"}, Arguments{self.operand, dim, start.operand, length}, line)[0];
}

Value unfold(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold.default"}, Arguments{self.operand, dimension, size, step}, line)[0];
}

Value unfold_copy(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold_copy.default"}, Arguments{self.operand, dimension, size, step}, line)[0];
}

Value slice_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_scatter.default"}, Arguments{self.operand, src.operand, dim, start.value, end.value, step}, line)[0];
}

Value select_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_scatter.default"}, Arguments{self.operand, src.operand, dim, index}, line)[0];
}

Value slice_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& start, const Dim& end, const Dim& step, Location line) {
  return binding::call_typed(nullptr, {"aten::slice_backward.default"}, Arguments{grad_output.operand, input_sizes, dim, start, end, step}, line)[0];
}

Value select_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& index, Location line) {
  return binding::call_typed(nullptr, {"aten::select_backward.default"}, Arguments{grad_output.operand, input_sizes, dim, index}, line)[0];
}

Value unfold_backward(const TensorLike& grad_in, const Shape& input_sizes, std::int64_t dim, std::int64_t size, std::int64_t step, Location line) {
  return binding::call_typed(nullptr, {"aten::unfold_backward.default"}, Arguments{grad_in.operand, input_sizes, dim, size, step}, line)[0];
}

Values split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.Tensor"}, Arguments{self.operand, split_size, dim}, line);
}

Values split_copy(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_copy.Tensor"}, Arguments{self.operand, split_size, dim}, line);
}

Values unsafe_split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_split.Tensor"}, Arguments{self.operand, split_size, dim}, line);
}

Values split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_with_sizes.default"}, Arguments{self.operand, split_sizes, dim}, line);
}

Values split_with_sizes_copy(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split_with_sizes_copy.default"}, Arguments{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, const Sizes& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.default"}, Arguments{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<std::int64_t> split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.default"}, Arguments{self.operand, Sizes(split_sizes), dim}, line);
}

Values split(const TensorLike& self, const Shape& split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.sizes"}, Arguments{self.operand, split_size, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<Dim> split_size, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::split.sizes"}, Arguments{self.operand, Shape(split_size), dim}, line);
}

Values unsafe_split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_split_with_sizes.default"}, Arguments{self.operand, split_sizes, dim}, line);
}

Values chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::chunk.default"}, Arguments{self.operand, chunks, dim}, line);
}

Values unsafe_chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unsafe_chunk.default"}, Arguments{self.operand, chunks, dim}, line);
}

Values unbind(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unbind.int"}, Arguments{self.operand, dim}, line);
}

Values unbind_copy(const TensorLike& self, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::unbind_copy.int"}, Arguments{self.operand, dim}, line);
}

Values tensor_split(const TensorLike& self, const Dim& sections, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.sections"}, Arguments{self.operand, sections, dim}, line);
}

Values tensor_split(const TensorLike& self, const Shape& indices, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.indices"}, Arguments{self.operand, indices, dim}, line);
}

Values tensor_split(const TensorLike& self, std::initializer_list<Dim> indices, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.indices"}, Arguments{self.operand, Shape(indices), dim}, line);
}

Values tensor_split(const TensorLike& self, const TensorLike& tensor_indices_or_sections, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::tensor_split.tensor_indices_or_sections"}, Arguments{self.operand, tensor_indices_or_sections.operand, dim}, line);
}

Values vsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.int"}, Arguments{self.operand, sections}, line);
}

Values vsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.array"}, Arguments{self.operand, indices}, line);
}

Values vsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::vsplit.array"}, Arguments{self.operand, Sizes(indices)}, line);
}

Values hsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.int"}, Arguments{self.operand, sections}, line);
}

Values hsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.array"}, Arguments{self.operand, indices}, line);
}

Values hsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::hsplit.array"}, Arguments{self.operand, Sizes(indices)}, line);
}

Values dsplit(const TensorLike& self, std::int64_t sections, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.int"}, Arguments{self.operand, sections}, line);
}

Values dsplit(const TensorLike& self, const Sizes& indices, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.array"}, Arguments{self.operand, indices}, line);
}

Values dsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  return binding::call_typed(nullptr, {"aten::dsplit.array"}, Arguments{self.operand, Sizes(indices)}, line);
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::cat.default"}, Arguments{tensors, dim}, line)[0];
}

Value concat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::concat.default"}, Arguments{tensors, dim}, line)[0];
}

Value concatenate(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::concatenate.default"}, Arguments{tensors, dim}, line)[0];
}

Value stack(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::stack.default"}, Arguments{tensors, dim}, line)[0];
}

Value _stack(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"aten::_stack.default"}, Arguments{tensors, dim}, line)[0];
}

Value hstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::hstack.default"}, Arguments{tensors}, line)[0];
}

Value vstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::vstack.default"}, Arguments{tensors}, line)[0];
}

Value row_stack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::row_stack.default"}, Arguments{tensors}, line)[0];
}

Value dstack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::dstack.default"}, Arguments{tensors}, line)[0];
}

Value column_stack(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::column_stack.default"}, Arguments{tensors}, line)[0];
}

Value _chunk_cat(const Values& tensors, std::int64_t dim, std::int64_t num_chunks, Location line) {
  return binding::call_typed(nullptr, {"aten::_chunk_cat.default"}, Arguments{tensors, dim, num_chunks}, line)[0];
}

Value block_diag(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::block_diag.default"}, Arguments{tensors}, line)[0];
}

Value expand(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  return binding::call_typed(nullptr, {"aten::expand.default"}, Arguments{self.operand, size, implicit.value}, line)[0];
}

Value expand_copy(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  return binding::call_typed(nullptr, {"aten::expand_copy.default"}, Arguments{self.operand, size, implicit.value}, line)[0];
}

Value broadcast_to(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::broadcast_to.default"}, Arguments{self.operand, size}, line)[0];
}

Value expand_as(const TensorLike& self, const TensorLike& other, Location line) {
  return binding::call_typed(nullptr, {"aten::expand_as.default"}, Arguments{self.operand, other.operand}, line)[0];
}

Values broadcast_tensors(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::broadcast_tensors.default"}, Arguments{tensors}, line);
}

Values meshgrid(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::meshgrid.default"}, Arguments{tensors}, line);
}

Values meshgrid(const Values& tensors, Text indexing, Location line) {
  return binding::call_typed(nullptr, {"aten::meshgrid.indexing"}, Arguments{tensors, indexing.value}, line);
}

Value cartesian_prod(const Values& tensors, Location line) {
  return binding::call_typed(nullptr, {"aten::cartesian_prod.default"}, Arguments{tensors}, line)[0];
}

Value combinations(const TensorLike& self, std::int64_t r, Flag with_replacement, Location line) {
  return binding::call_typed(nullptr, {"aten::combinations.default"}, Arguments{self.operand, r, with_replacement.value}, line)[0];
}

Value repeat(const TensorLike& self, const Shape& repeats, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat.default"}, Arguments{self.operand, repeats}, line)[0];
}

Value tile(const TensorLike& self, const Shape& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::tile.default"}, Arguments{self.operand, dims}, line)[0];
}

Value repeat_interleave(const TensorLike& self, const Dim& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.self_int"}, Arguments{self.operand, repeats, dim.value, output_size.value}, line)[0];
}

Value repeat_interleave(const TensorLike& self, const TensorLike& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.self_Tensor"}, Arguments{self.operand, repeats.operand, dim.value, output_size.value}, line)[0];
}

Value repeat_interleave(const TensorLike& repeats, const Optional<Dim>& output_size, Location line) {
  return binding::call_typed(nullptr, {"aten::repeat_interleave.Tensor"}, Arguments{repeats.operand, output_size.value}, line)[0];
}

Value diagonal(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal.default"}, Arguments{self.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_copy(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_copy.default"}, Arguments{self.operand, offset, dim1, dim2}, line)[0];
}

Value linalg_diagonal(const TensorLike& A, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::linalg_diagonal.default"}, Arguments{A.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_scatter(const TensorLike& self, const TensorLike& src, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_scatter.default"}, Arguments{self.operand, src.operand, offset, dim1, dim2}, line)[0];
}

Value diagonal_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diagonal_backward.default"}, Arguments{grad_output.operand, input_sizes, offset, dim1, dim2}, line)[0];
}

Value diag_embed(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  return binding::call_typed(nullptr, {"aten::diag_embed.default"}, Arguments{self.operand, offset, dim1, dim2}, line)[0];
}

Value diagflat(const TensorLike& self, std::int64_t offset, Location line) {
  return binding::call_typed(nullptr, {"aten::diagflat.default"}, Arguments{self.operand, offset}, line)[0];
}

Value diag(const TensorLike& self, std::int64_t diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::diag.default"}, Arguments{self.operand, diagonal}, line)[0];
}

Value tril(const TensorLike& self, const Dim& diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::tril.default"}, Arguments{self.operand, diagonal}, line)[0];
}

Value triu(const TensorLike& self, const Dim& diagonal, Location line) {
  return binding::call_typed(nullptr, {"aten::triu.default"}, Arguments{self.operand, diagonal}, line)[0];
}

Value view(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::view.dtype"}, Arguments{self.operand, dtype}, line)[0];
}

Value view_copy(const TensorLike& self, DType dtype, Location line) {
  return binding::call_typed(nullptr, {"aten::view_copy.dtype"}, Arguments{self.operand, dtype}, line)[0];
}

Value roll(const TensorLike& self, const Shape& shifts, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"aten::roll.default"}, Arguments{self.operand, shifts, dims}, line)[0];
}

Value as_strided(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided.default"}, Arguments{self.operand, size, stride, storage_offset.value}, line)[0];
}

Value as_strided_copy(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided_copy.default"}, Arguments{self.operand, size, stride, storage_offset.value}, line)[0];
}

Value as_strided_scatter(const TensorLike& self, const TensorLike& src, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  return binding::call_typed(nullptr, {"aten::as_strided_scatter.default"}, Arguments{self.operand, src.operand, size, stride, storage_offset.value}, line)[0];
}

Value resize(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::resize.default"}, Arguments{self.operand, size, none}, line)[0];
}

Value resize_(const TensorLike& self, const Shape& size, Location line) {
  return binding::call_typed(nullptr, {"aten::resize_.default"}, Arguments{self.operand, size, none}, line)[0];
}

Value resize_as(const TensorLike& self, const TensorLike& the_template, Location line) {
  return binding::call_typed(nullptr, {"aten::resize_as.default"}, Arguments{self.operand, the_template.operand, none}, line)[0];
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value reshape(const TensorLike& a, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"prims::reshape.default"}, Arguments{a.operand, shape}, line)[0];
}

Value collapse(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  return binding::call_typed(nullptr, {"prims::collapse.default"}, Arguments{a.operand, start, end}, line)[0];
}

Value collapse_view(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  return binding::call_typed(nullptr, {"prims::collapse_view.default"}, Arguments{a.operand, start, end}, line)[0];
}

Value split_dim(const TensorLike& a, std::int64_t dim, const Dim& outer_length, Location line) {
  return binding::call_typed(nullptr, {"prims::split_dim.default"}, Arguments{a.operand, dim, outer_length}, line)[0];
}

Value view_of(const TensorLike& a, Location line) {
  return binding::call_typed(nullptr, {"prims::view_of.default"}, Arguments{a.operand}, line)[0];
}

Value squeeze(const TensorLike& a, const Sizes& dimensions, Location line) {
  return binding::call_typed(nullptr, {"prims::squeeze.default"}, Arguments{a.operand, dimensions}, line)[0];
}

Value transpose(const TensorLike& a, const Sizes& permutation, Location line) {
  return binding::call_typed(nullptr, {"prims::transpose.default"}, Arguments{a.operand, permutation}, line)[0];
}

Value rev(const TensorLike& a, const Sizes& dims, Location line) {
  return binding::call_typed(nullptr, {"prims::rev.default"}, Arguments{a.operand, dims}, line)[0];
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  return binding::call_typed(nullptr, {"prims::cat.default"}, Arguments{tensors, dim}, line)[0];
}

Value broadcast_in_dim(const TensorLike& a, const Shape& shape, const Sizes& broadcast_dimensions, Location line) {
  return binding::call_typed(nullptr, {"prims::broadcast_in_dim.default"}, Arguments{a.operand, shape, broadcast_dimensions}, line)[0];
}

Value resize(const TensorLike& a, const Shape& shape, Location line) {
  return binding::call_typed(nullptr, {"prims::resize.default"}, Arguments{a.operand, shape}, line)[0];
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
