// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#include <onnxwright/aten/generated/shapes.hpp>

#include "table/typed_call.hpp"

namespace onnxwright::aten {

Value view(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::view.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value view(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  static const binding::Twins twins{"aten::view.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(size)}, line);
}

Value view_copy(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::view_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value view_copy(const TensorLike& self, std::initializer_list<Dim> size, Location line) {
  static const binding::Twins twins{"aten::view_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, Shape(size)}, line);
}

Value reshape(const TensorLike& self, const Shape& shape, Location line) {
  static const binding::Twins twins{"aten::reshape.default"};
  return twins.value(nullptr, ArgumentList{self.operand, shape}, line);
}

Value _reshape_copy(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::_reshape_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value _unsafe_view(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::_unsafe_view.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value _reshape_alias(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  static const binding::Twins twins{"aten::_reshape_alias.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, stride}, line);
}

Value _reshape_alias_copy(const TensorLike& self, const Shape& size, const Shape& stride, Location line) {
  static const binding::Twins twins{"aten::_reshape_alias_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, stride}, line);
}

Value view_as(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::view_as.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value reshape_as(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::reshape_as.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Value flatten(const TensorLike& self, std::int64_t start_dim, std::int64_t end_dim, Location line) {
  static const binding::Twins twins{"aten::flatten.using_ints"};
  return twins.value(nullptr, ArgumentList{self.operand, start_dim, end_dim}, line);
}

Value ravel(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::ravel.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value unflatten(const TensorLike& self, std::int64_t dim, const Shape& sizes, Location line) {
  static const binding::Twins twins{"aten::unflatten.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, sizes}, line);
}

Value _neg_view(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_neg_view.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value _neg_view_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::_neg_view_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value squeeze(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::squeeze.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value squeeze_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::squeeze_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value squeeze(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::squeeze.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value squeeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::squeeze_copy.dim"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value squeeze(const TensorLike& self, const Sizes& dim, Location line) {
  static const binding::Twins twins{"aten::squeeze.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value squeeze(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  static const binding::Twins twins{"aten::squeeze.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, Sizes(dim)}, line);
}

Value squeeze_copy(const TensorLike& self, const Sizes& dim, Location line) {
  static const binding::Twins twins{"aten::squeeze_copy.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value squeeze_copy(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line) {
  static const binding::Twins twins{"aten::squeeze_copy.dims"};
  return twins.value(nullptr, ArgumentList{self.operand, Sizes(dim)}, line);
}

Value unsqueeze(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unsqueeze.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value unsqueeze_copy(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unsqueeze_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim}, line);
}

Value atleast_1d(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::atleast_1d.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Values atleast_1d(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::atleast_1d.Sequence"};
  return twins.values(nullptr, ArgumentList{tensors}, line);
}

Value atleast_2d(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::atleast_2d.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Values atleast_2d(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::atleast_2d.Sequence"};
  return twins.values(nullptr, ArgumentList{tensors}, line);
}

Value atleast_3d(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::atleast_3d.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Values atleast_3d(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::atleast_3d.Sequence"};
  return twins.values(nullptr, ArgumentList{tensors}, line);
}

Value permute(const TensorLike& self, const Sizes& dims, Location line) {
  static const binding::Twins twins{"aten::permute.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dims}, line);
}

Value permute_copy(const TensorLike& self, const Sizes& dims, Location line) {
  static const binding::Twins twins{"aten::permute_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dims}, line);
}

Value transpose(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  static const binding::Twins twins{"aten::transpose.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim0, dim1}, line);
}

Value transpose_copy(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  static const binding::Twins twins{"aten::transpose_copy.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim0, dim1}, line);
}

Value swapdims(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line) {
  static const binding::Twins twins{"aten::swapdims.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim0, dim1}, line);
}

Value swapaxes(const TensorLike& self, std::int64_t axis0, std::int64_t axis1, Location line) {
  static const binding::Twins twins{"aten::swapaxes.default"};
  return twins.value(nullptr, ArgumentList{self.operand, axis0, axis1}, line);
}

Value movedim(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  static const binding::Twins twins{"aten::movedim.intlist"};
  return twins.value(nullptr, ArgumentList{self.operand, source, destination}, line);
}

Value movedim(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  static const binding::Twins twins{"aten::movedim.intlist"};
  return twins.value(nullptr, ArgumentList{self.operand, Sizes(source), Sizes(destination)}, line);
}

Value moveaxis(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line) {
  static const binding::Twins twins{"aten::moveaxis.intlist"};
  return twins.value(nullptr, ArgumentList{self.operand, source, destination}, line);
}

Value moveaxis(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line) {
  static const binding::Twins twins{"aten::moveaxis.intlist"};
  return twins.value(nullptr, ArgumentList{self.operand, Sizes(source), Sizes(destination)}, line);
}

Value movedim(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  static const binding::Twins twins{"aten::movedim.int"};
  return twins.value(nullptr, ArgumentList{self.operand, source, destination}, line);
}

Value moveaxis(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line) {
  static const binding::Twins twins{"aten::moveaxis.int"};
  return twins.value(nullptr, ArgumentList{self.operand, source, destination}, line);
}

Value t(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::t.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value t_copy(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::t_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value numpy_T(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::numpy_T.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value mT(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::mT.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value mH(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::mH.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value adjoint(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::adjoint.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value matrix_H(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::matrix_H.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value flip(const TensorLike& self, const Sizes& dims, Location line) {
  static const binding::Twins twins{"aten::flip.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dims}, line);
}

Value flipud(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::flipud.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value fliplr(const TensorLike& self, Location line) {
  static const binding::Twins twins{"aten::fliplr.default"};
  return twins.value(nullptr, ArgumentList{self.operand}, line);
}

Value rot90(const TensorLike& self, std::int64_t k, const Sizes& dims, Location line) {
  static const binding::Twins twins{"aten::rot90.default"};
  return twins.value(nullptr, ArgumentList{self.operand, k, dims}, line);
}

Value pixel_shuffle(const TensorLike& self, std::int64_t upscale_factor, Location line) {
  static const binding::Twins twins{"aten::pixel_shuffle.default"};
  return twins.value(nullptr, ArgumentList{self.operand, upscale_factor}, line);
}

Value pixel_unshuffle(const TensorLike& self, std::int64_t downscale_factor, Location line) {
  static const binding::Twins twins{"aten::pixel_unshuffle.default"};
  return twins.value(nullptr, ArgumentList{self.operand, downscale_factor}, line);
}

Value channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::channel_shuffle.default"};
  return twins.value(nullptr, ArgumentList{self.operand, groups}, line);
}

Value native_channel_shuffle(const TensorLike& self, const Dim& groups, Location line) {
  static const binding::Twins twins{"aten::native_channel_shuffle.default"};
  return twins.value(nullptr, ArgumentList{self.operand, groups}, line);
}

Value slice(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  static const binding::Twins twins{"aten::slice.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, start.value, end.value, step}, line);
}

Value slice_copy(const TensorLike& self, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  static const binding::Twins twins{"aten::slice_copy.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, start.value, end.value, step}, line);
}

Value select(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  static const binding::Twins twins{"aten::select.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index}, line);
}

Value select_copy(const TensorLike& self, std::int64_t dim, const Dim& index, Location line) {
  static const binding::Twins twins{"aten::select_copy.int"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, index}, line);
}

Value narrow(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  static const binding::Twins twins{"aten::narrow.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, start, length}, line);
}

Value narrow_copy(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line) {
  static const binding::Twins twins{"aten::narrow_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, start, length}, line);
}

Value narrow(const TensorLike& self, std::int64_t dim, const TensorLike& start, const Dim& length, Location line) {
  static const binding::Twins twins{"aten::narrow.Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, dim, start.operand, length}, line);
}

Value unfold(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  static const binding::Twins twins{"aten::unfold.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dimension, size, step}, line);
}

Value unfold_copy(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line) {
  static const binding::Twins twins{"aten::unfold_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dimension, size, step}, line);
}

Value slice_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Optional<Dim>& start, const Optional<Dim>& end, const Dim& step, Location line) {
  static const binding::Twins twins{"aten::slice_scatter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, src.operand, dim, start.value, end.value, step}, line);
}

Value select_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Dim& index, Location line) {
  static const binding::Twins twins{"aten::select_scatter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, src.operand, dim, index}, line);
}

Value slice_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& start, const Dim& end, const Dim& step, Location line) {
  static const binding::Twins twins{"aten::slice_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, input_sizes, dim, start, end, step}, line);
}

Value select_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& index, Location line) {
  static const binding::Twins twins{"aten::select_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, input_sizes, dim, index}, line);
}

Value unfold_backward(const TensorLike& grad_in, const Shape& input_sizes, std::int64_t dim, std::int64_t size, std::int64_t step, Location line) {
  static const binding::Twins twins{"aten::unfold_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_in.operand, input_sizes, dim, size, step}, line);
}

Values split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split.Tensor"};
  return twins.values(nullptr, ArgumentList{self.operand, split_size, dim}, line);
}

Values split_copy(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split_copy.Tensor"};
  return twins.values(nullptr, ArgumentList{self.operand, split_size, dim}, line);
}

Values unsafe_split(const TensorLike& self, const Dim& split_size, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unsafe_split.Tensor"};
  return twins.values(nullptr, ArgumentList{self.operand, split_size, dim}, line);
}

Values split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split_with_sizes.default"};
  return twins.values(nullptr, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split_with_sizes_copy(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split_with_sizes_copy.default"};
  return twins.values(nullptr, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, const Sizes& split_sizes, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split.default"};
  return twins.values(nullptr, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<std::int64_t> split_sizes, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split.default"};
  return twins.values(nullptr, ArgumentList{self.operand, Sizes(split_sizes), dim}, line);
}

Values split(const TensorLike& self, const Shape& split_size, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split.sizes"};
  return twins.values(nullptr, ArgumentList{self.operand, split_size, dim}, line);
}

Values split(const TensorLike& self, std::initializer_list<Dim> split_size, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::split.sizes"};
  return twins.values(nullptr, ArgumentList{self.operand, Shape(split_size), dim}, line);
}

Values unsafe_split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unsafe_split_with_sizes.default"};
  return twins.values(nullptr, ArgumentList{self.operand, split_sizes, dim}, line);
}

Values chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::chunk.default"};
  return twins.values(nullptr, ArgumentList{self.operand, chunks, dim}, line);
}

Values unsafe_chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unsafe_chunk.default"};
  return twins.values(nullptr, ArgumentList{self.operand, chunks, dim}, line);
}

Values unbind(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unbind.int"};
  return twins.values(nullptr, ArgumentList{self.operand, dim}, line);
}

Values unbind_copy(const TensorLike& self, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::unbind_copy.int"};
  return twins.values(nullptr, ArgumentList{self.operand, dim}, line);
}

Values tensor_split(const TensorLike& self, const Dim& sections, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::tensor_split.sections"};
  return twins.values(nullptr, ArgumentList{self.operand, sections, dim}, line);
}

Values tensor_split(const TensorLike& self, const Shape& indices, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::tensor_split.indices"};
  return twins.values(nullptr, ArgumentList{self.operand, indices, dim}, line);
}

Values tensor_split(const TensorLike& self, std::initializer_list<Dim> indices, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::tensor_split.indices"};
  return twins.values(nullptr, ArgumentList{self.operand, Shape(indices), dim}, line);
}

Values tensor_split(const TensorLike& self, const TensorLike& tensor_indices_or_sections, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::tensor_split.tensor_indices_or_sections"};
  return twins.values(nullptr, ArgumentList{self.operand, tensor_indices_or_sections.operand, dim}, line);
}

Values vsplit(const TensorLike& self, std::int64_t sections, Location line) {
  static const binding::Twins twins{"aten::vsplit.int"};
  return twins.values(nullptr, ArgumentList{self.operand, sections}, line);
}

Values vsplit(const TensorLike& self, const Sizes& indices, Location line) {
  static const binding::Twins twins{"aten::vsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, indices}, line);
}

Values vsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  static const binding::Twins twins{"aten::vsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, Sizes(indices)}, line);
}

Values hsplit(const TensorLike& self, std::int64_t sections, Location line) {
  static const binding::Twins twins{"aten::hsplit.int"};
  return twins.values(nullptr, ArgumentList{self.operand, sections}, line);
}

Values hsplit(const TensorLike& self, const Sizes& indices, Location line) {
  static const binding::Twins twins{"aten::hsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, indices}, line);
}

Values hsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  static const binding::Twins twins{"aten::hsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, Sizes(indices)}, line);
}

Values dsplit(const TensorLike& self, std::int64_t sections, Location line) {
  static const binding::Twins twins{"aten::dsplit.int"};
  return twins.values(nullptr, ArgumentList{self.operand, sections}, line);
}

Values dsplit(const TensorLike& self, const Sizes& indices, Location line) {
  static const binding::Twins twins{"aten::dsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, indices}, line);
}

Values dsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line) {
  static const binding::Twins twins{"aten::dsplit.array"};
  return twins.values(nullptr, ArgumentList{self.operand, Sizes(indices)}, line);
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::cat.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value concat(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::concat.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value concatenate(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::concatenate.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value stack(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::stack.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value _stack(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"aten::_stack.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value hstack(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::hstack.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value vstack(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::vstack.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value row_stack(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::row_stack.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value dstack(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::dstack.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value column_stack(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::column_stack.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value _chunk_cat(const Values& tensors, std::int64_t dim, std::int64_t num_chunks, Location line) {
  static const binding::Twins twins{"aten::_chunk_cat.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim, num_chunks}, line);
}

Value block_diag(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::block_diag.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value expand(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  static const binding::Twins twins{"aten::expand.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, implicit.value}, line);
}

Value expand_copy(const TensorLike& self, const Shape& size, Flag implicit, Location line) {
  static const binding::Twins twins{"aten::expand_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, implicit.value}, line);
}

Value broadcast_to(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::broadcast_to.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size}, line);
}

Value expand_as(const TensorLike& self, const TensorLike& other, Location line) {
  static const binding::Twins twins{"aten::expand_as.default"};
  return twins.value(nullptr, ArgumentList{self.operand, other.operand}, line);
}

Values broadcast_tensors(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::broadcast_tensors.default"};
  return twins.values(nullptr, ArgumentList{tensors}, line);
}

Values meshgrid(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::meshgrid.default"};
  return twins.values(nullptr, ArgumentList{tensors}, line);
}

Values meshgrid(const Values& tensors, Text indexing, Location line) {
  static const binding::Twins twins{"aten::meshgrid.indexing"};
  return twins.values(nullptr, ArgumentList{tensors, indexing.value}, line);
}

Value cartesian_prod(const Values& tensors, Location line) {
  static const binding::Twins twins{"aten::cartesian_prod.default"};
  return twins.value(nullptr, ArgumentList{tensors}, line);
}

Value combinations(const TensorLike& self, std::int64_t r, Flag with_replacement, Location line) {
  static const binding::Twins twins{"aten::combinations.default"};
  return twins.value(nullptr, ArgumentList{self.operand, r, with_replacement.value}, line);
}

Value repeat(const TensorLike& self, const Shape& repeats, Location line) {
  static const binding::Twins twins{"aten::repeat.default"};
  return twins.value(nullptr, ArgumentList{self.operand, repeats}, line);
}

Value tile(const TensorLike& self, const Shape& dims, Location line) {
  static const binding::Twins twins{"aten::tile.default"};
  return twins.value(nullptr, ArgumentList{self.operand, dims}, line);
}

Value repeat_interleave(const TensorLike& self, const Dim& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  static const binding::Twins twins{"aten::repeat_interleave.self_int"};
  return twins.value(nullptr, ArgumentList{self.operand, repeats, dim.value, output_size.value}, line);
}

Value repeat_interleave(const TensorLike& self, const TensorLike& repeats, const Optional<std::int64_t>& dim, const Optional<Dim>& output_size, Location line) {
  static const binding::Twins twins{"aten::repeat_interleave.self_Tensor"};
  return twins.value(nullptr, ArgumentList{self.operand, repeats.operand, dim.value, output_size.value}, line);
}

Value repeat_interleave(const TensorLike& repeats, const Optional<Dim>& output_size, Location line) {
  static const binding::Twins twins{"aten::repeat_interleave.Tensor"};
  return twins.value(nullptr, ArgumentList{repeats.operand, output_size.value}, line);
}

Value diagonal(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::diagonal.default"};
  return twins.value(nullptr, ArgumentList{self.operand, offset, dim1, dim2}, line);
}

Value diagonal_copy(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::diagonal_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, offset, dim1, dim2}, line);
}

Value linalg_diagonal(const TensorLike& A, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::linalg_diagonal.default"};
  return twins.value(nullptr, ArgumentList{A.operand, offset, dim1, dim2}, line);
}

Value diagonal_scatter(const TensorLike& self, const TensorLike& src, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::diagonal_scatter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, src.operand, offset, dim1, dim2}, line);
}

Value diagonal_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::diagonal_backward.default"};
  return twins.value(nullptr, ArgumentList{grad_output.operand, input_sizes, offset, dim1, dim2}, line);
}

Value diag_embed(const TensorLike& self, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line) {
  static const binding::Twins twins{"aten::diag_embed.default"};
  return twins.value(nullptr, ArgumentList{self.operand, offset, dim1, dim2}, line);
}

Value diagflat(const TensorLike& self, std::int64_t offset, Location line) {
  static const binding::Twins twins{"aten::diagflat.default"};
  return twins.value(nullptr, ArgumentList{self.operand, offset}, line);
}

Value diag(const TensorLike& self, std::int64_t diagonal, Location line) {
  static const binding::Twins twins{"aten::diag.default"};
  return twins.value(nullptr, ArgumentList{self.operand, diagonal}, line);
}

Value tril(const TensorLike& self, const Dim& diagonal, Location line) {
  static const binding::Twins twins{"aten::tril.default"};
  return twins.value(nullptr, ArgumentList{self.operand, diagonal}, line);
}

Value triu(const TensorLike& self, const Dim& diagonal, Location line) {
  static const binding::Twins twins{"aten::triu.default"};
  return twins.value(nullptr, ArgumentList{self.operand, diagonal}, line);
}

Value view(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::view.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype}, line);
}

Value view_copy(const TensorLike& self, DType dtype, Location line) {
  static const binding::Twins twins{"aten::view_copy.dtype"};
  return twins.value(nullptr, ArgumentList{self.operand, dtype}, line);
}

Value roll(const TensorLike& self, const Shape& shifts, const Sizes& dims, Location line) {
  static const binding::Twins twins{"aten::roll.default"};
  return twins.value(nullptr, ArgumentList{self.operand, shifts, dims}, line);
}

Value as_strided(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  static const binding::Twins twins{"aten::as_strided.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, stride, storage_offset.value}, line);
}

Value as_strided_copy(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  static const binding::Twins twins{"aten::as_strided_copy.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, stride, storage_offset.value}, line);
}

Value as_strided_scatter(const TensorLike& self, const TensorLike& src, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset, Location line) {
  static const binding::Twins twins{"aten::as_strided_scatter.default"};
  return twins.value(nullptr, ArgumentList{self.operand, src.operand, size, stride, storage_offset.value}, line);
}

Value resize(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::resize.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, none}, line);
}

Value resize_(const TensorLike& self, const Shape& size, Location line) {
  static const binding::Twins twins{"aten::resize_.default"};
  return twins.value(nullptr, ArgumentList{self.operand, size, none}, line);
}

Value resize_as(const TensorLike& self, const TensorLike& the_template, Location line) {
  static const binding::Twins twins{"aten::resize_as.default"};
  return twins.value(nullptr, ArgumentList{self.operand, the_template.operand, none}, line);
}

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

Value reshape(const TensorLike& a, const Shape& shape, Location line) {
  static const binding::Twins twins{"prims::reshape.default"};
  return twins.value(nullptr, ArgumentList{a.operand, shape}, line);
}

Value collapse(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  static const binding::Twins twins{"prims::collapse.default"};
  return twins.value(nullptr, ArgumentList{a.operand, start, end}, line);
}

Value collapse_view(const TensorLike& a, std::int64_t start, std::int64_t end, Location line) {
  static const binding::Twins twins{"prims::collapse_view.default"};
  return twins.value(nullptr, ArgumentList{a.operand, start, end}, line);
}

Value split_dim(const TensorLike& a, std::int64_t dim, const Dim& outer_length, Location line) {
  static const binding::Twins twins{"prims::split_dim.default"};
  return twins.value(nullptr, ArgumentList{a.operand, dim, outer_length}, line);
}

Value view_of(const TensorLike& a, Location line) {
  static const binding::Twins twins{"prims::view_of.default"};
  return twins.value(nullptr, ArgumentList{a.operand}, line);
}

Value squeeze(const TensorLike& a, const Sizes& dimensions, Location line) {
  static const binding::Twins twins{"prims::squeeze.default"};
  return twins.value(nullptr, ArgumentList{a.operand, dimensions}, line);
}

Value transpose(const TensorLike& a, const Sizes& permutation, Location line) {
  static const binding::Twins twins{"prims::transpose.default"};
  return twins.value(nullptr, ArgumentList{a.operand, permutation}, line);
}

Value rev(const TensorLike& a, const Sizes& dims, Location line) {
  static const binding::Twins twins{"prims::rev.default"};
  return twins.value(nullptr, ArgumentList{a.operand, dims}, line);
}

Value cat(const Values& tensors, std::int64_t dim, Location line) {
  static const binding::Twins twins{"prims::cat.default"};
  return twins.value(nullptr, ArgumentList{tensors, dim}, line);
}

Value broadcast_in_dim(const TensorLike& a, const Shape& shape, const Sizes& broadcast_dimensions, Location line) {
  static const binding::Twins twins{"prims::broadcast_in_dim.default"};
  return twins.value(nullptr, ArgumentList{a.operand, shape, broadcast_dimensions}, line);
}

Value resize(const TensorLike& a, const Shape& shape, Location line) {
  static const binding::Twins twins{"prims::resize.default"};
  return twins.value(nullptr, ArgumentList{a.operand, shape}, line);
}

}  // namespace onnxwright::aten::prims

// NOLINTEND
