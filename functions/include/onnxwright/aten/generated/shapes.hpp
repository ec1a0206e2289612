// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
Value view(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
Value view(const TensorLike& self, std::initializer_list<Dim> size, Location line = Location::current());

/// `aten::view_copy(Tensor self, SymInt[] size) -> Tensor`
Value view_copy(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::view_copy(Tensor self, SymInt[] size) -> Tensor`
Value view_copy(const TensorLike& self, std::initializer_list<Dim> size, Location line = Location::current());

/// `aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
Value reshape(const TensorLike& self, const Shape& shape, Location line = Location::current());

/// `aten::_reshape_copy(Tensor self, SymInt[] size) -> Tensor`
Value _reshape_copy(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::_unsafe_view(Tensor self, SymInt[] size) -> Tensor`
Value _unsafe_view(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::_reshape_alias(Tensor(a) self, SymInt[] size, SymInt[] stride) -> Tensor(a)`
Value _reshape_alias(const TensorLike& self, const Shape& size, const Shape& stride, Location line = Location::current());

/// `aten::_reshape_alias_copy(Tensor self, SymInt[] size, SymInt[] stride) -> Tensor`
Value _reshape_alias_copy(const TensorLike& self, const Shape& size, const Shape& stride, Location line = Location::current());

/// `aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
Value view_as(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
Value reshape_as(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
Value flatten(const TensorLike& self, std::int64_t start_dim = 0, std::int64_t end_dim = -1, Location line = Location::current());

/// `aten::ravel(Tensor(a) self) -> Tensor(a)`
Value ravel(const TensorLike& self, Location line = Location::current());

/// `aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
Value unflatten(const TensorLike& self, std::int64_t dim, const Shape& sizes, Location line = Location::current());

/// `aten::_neg_view(Tensor(a) self) -> Tensor(a)`
Value _neg_view(const TensorLike& self, Location line = Location::current());

/// `aten::_neg_view_copy(Tensor self) -> Tensor`
Value _neg_view_copy(const TensorLike& self, Location line = Location::current());

/// `aten::squeeze(Tensor(a) self) -> Tensor(a)`
Value squeeze(const TensorLike& self, Location line = Location::current());

/// `aten::squeeze_copy(Tensor self) -> Tensor`
Value squeeze_copy(const TensorLike& self, Location line = Location::current());

/// `aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
Value squeeze(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor`
Value squeeze_copy(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
Value squeeze(const TensorLike& self, const Sizes& dim, Location line = Location::current());

/// `aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
Value squeeze(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line = Location::current());

/// `aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
Value squeeze_copy(const TensorLike& self, const Sizes& dim, Location line = Location::current());

/// `aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
Value squeeze_copy(const TensorLike& self, std::initializer_list<std::int64_t> dim, Location line = Location::current());

/// `aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
Value unsqueeze(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::unsqueeze_copy(Tensor self, int dim) -> Tensor`
Value unsqueeze_copy(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::atleast_1d(Tensor self) -> Tensor`
Value atleast_1d(const TensorLike& self, Location line = Location::current());

/// `aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
Values atleast_1d(const Values& tensors, Location line = Location::current());

/// `aten::atleast_2d(Tensor self) -> Tensor`
Value atleast_2d(const TensorLike& self, Location line = Location::current());

/// `aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
Values atleast_2d(const Values& tensors, Location line = Location::current());

/// `aten::atleast_3d(Tensor self) -> Tensor`
Value atleast_3d(const TensorLike& self, Location line = Location::current());

/// `aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
Values atleast_3d(const Values& tensors, Location line = Location::current());

/// `aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)`
Value permute(const TensorLike& self, const Sizes& dims, Location line = Location::current());

/// `aten::permute_copy(Tensor self, int[] dims) -> Tensor`
Value permute_copy(const TensorLike& self, const Sizes& dims, Location line = Location::current());

/// `aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
Value transpose(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line = Location::current());

/// `aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`
Value transpose_copy(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line = Location::current());

/// `aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
Value swapdims(const TensorLike& self, std::int64_t dim0, std::int64_t dim1, Location line = Location::current());

/// `aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`
Value swapaxes(const TensorLike& self, std::int64_t axis0, std::int64_t axis1, Location line = Location::current());

/// `aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
Value movedim(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line = Location::current());

/// `aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
Value movedim(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line = Location::current());

/// `aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
Value moveaxis(const TensorLike& self, const Sizes& source, const Sizes& destination, Location line = Location::current());

/// `aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
Value moveaxis(const TensorLike& self, std::initializer_list<std::int64_t> source, std::initializer_list<std::int64_t> destination, Location line = Location::current());

/// `aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
Value movedim(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line = Location::current());

/// `aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
Value moveaxis(const TensorLike& self, std::int64_t source, std::int64_t destination, Location line = Location::current());

/// `aten::t(Tensor(a) self) -> Tensor(a)`
Value t(const TensorLike& self, Location line = Location::current());

/// `aten::t_copy(Tensor self) -> Tensor`
Value t_copy(const TensorLike& self, Location line = Location::current());

/// `aten::numpy_T(Tensor(a) self) -> Tensor(a)`
Value numpy_T(const TensorLike& self, Location line = Location::current());

/// `aten::mT(Tensor(a) self) -> Tensor(a)`
Value mT(const TensorLike& self, Location line = Location::current());

/// `aten::mH(Tensor(a) self) -> Tensor(a)`
Value mH(const TensorLike& self, Location line = Location::current());

/// `aten::adjoint(Tensor(a) self) -> Tensor(a)`
Value adjoint(const TensorLike& self, Location line = Location::current());

/// `aten::matrix_H(Tensor(a) self) -> Tensor(a)`
Value matrix_H(const TensorLike& self, Location line = Location::current());

/// `aten::flip(Tensor self, int[] dims) -> Tensor`
Value flip(const TensorLike& self, const Sizes& dims, Location line = Location::current());

/// `aten::flipud(Tensor self) -> Tensor`
Value flipud(const TensorLike& self, Location line = Location::current());

/// `aten::fliplr(Tensor self) -> Tensor`
Value fliplr(const TensorLike& self, Location line = Location::current());

/// `aten::rot90(Tensor self, int k=1, int[] dims=[0, 1]) -> Tensor`
Value rot90(const TensorLike& self, std::int64_t k = 1, const Sizes& dims = {0, 1}, Location line = Location::current());

/// `aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
Value pixel_shuffle(const TensorLike& self, std::int64_t upscale_factor, Location line = Location::current());

/// `aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
Value pixel_unshuffle(const TensorLike& self, std::int64_t downscale_factor, Location line = Location::current());

/// `aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor`
Value channel_shuffle(const TensorLike& self, const Dim& groups, Location line = Location::current());

/// `aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor`
Value native_channel_shuffle(const TensorLike& self, const Dim& groups, Location line = Location::current());

/// `aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`
Value slice(const TensorLike& self, std::int64_t dim = 0, const Optional<Dim>& start = none, const Optional<Dim>& end = none, const Dim& step = 1, Location line = Location::current());

/// `aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
Value slice_copy(const TensorLike& self, std::int64_t dim = 0, const Optional<Dim>& start = none, const Optional<Dim>& end = none, const Dim& step = 1, Location line = Location::current());

/// `aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
Value select(const TensorLike& self, std::int64_t dim, const Dim& index, Location line = Location::current());

/// `aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`
Value select_copy(const TensorLike& self, std::int64_t dim, const Dim& index, Location line = Location::current());

/// `aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`
Value narrow(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line = Location::current());

/// `aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`
Value narrow_copy(const TensorLike& self, std::int64_t dim, const Dim& start, const Dim& length, Location line = Location::current());

/// `aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`
Value narrow(const TensorLike& self, std::int64_t dim, const TensorLike& start, const Dim& length, Location line = Location::current());

/// `aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
Value unfold(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line = Location::current());

/// `aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`
Value unfold_copy(const TensorLike& self, std::int64_t dimension, std::int64_t size, std::int64_t step, Location line = Location::current());

/// `aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`
Value slice_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim = 0, const Optional<Dim>& start = none, const Optional<Dim>& end = none, const Dim& step = 1, Location line = Location::current());

/// `aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
Value select_scatter(const TensorLike& self, const TensorLike& src, std::int64_t dim, const Dim& index, Location line = Location::current());

/// `aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`
Value slice_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& start, const Dim& end, const Dim& step, Location line = Location::current());

/// `aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`
Value select_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t dim, const Dim& index, Location line = Location::current());

/// `aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`
Value unfold_backward(const TensorLike& grad_in, const Shape& input_sizes, std::int64_t dim, std::int64_t size, std::int64_t step, Location line = Location::current());

/// `aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
Values split(const TensorLike& self, const Dim& split_size, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
Values split_copy(const TensorLike& self, const Dim& split_size, std::int64_t dim = 0, Location line = Location::current());

/// `aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
Values unsafe_split(const TensorLike& self, const Dim& split_size, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`
Values split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
Values split_with_sizes_copy(const TensorLike& self, const Shape& split_sizes, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split(Tensor(a -> *) self, int[] split_sizes, int dim=0) -> Tensor(a)[]`
Values split(const TensorLike& self, const Sizes& split_sizes, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split(Tensor(a -> *) self, int[] split_sizes, int dim=0) -> Tensor(a)[]`
Values split(const TensorLike& self, std::initializer_list<std::int64_t> split_sizes, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
Values split(const TensorLike& self, const Shape& split_size, std::int64_t dim = 0, Location line = Location::current());

/// `aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
Values split(const TensorLike& self, std::initializer_list<Dim> split_size, std::int64_t dim = 0, Location line = Location::current());

/// `aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
Values unsafe_split_with_sizes(const TensorLike& self, const Shape& split_sizes, std::int64_t dim = 0, Location line = Location::current());

/// `aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
Values chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim = 0, Location line = Location::current());

/// `aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
Values unsafe_chunk(const TensorLike& self, std::int64_t chunks, std::int64_t dim = 0, Location line = Location::current());

/// `aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
Values unbind(const TensorLike& self, std::int64_t dim = 0, Location line = Location::current());

/// `aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
Values unbind_copy(const TensorLike& self, std::int64_t dim = 0, Location line = Location::current());

/// `aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`
Values tensor_split(const TensorLike& self, const Dim& sections, std::int64_t dim = 0, Location line = Location::current());

/// `aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`
Values tensor_split(const TensorLike& self, const Shape& indices, std::int64_t dim = 0, Location line = Location::current());

/// `aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`
Values tensor_split(const TensorLike& self, std::initializer_list<Dim> indices, std::int64_t dim = 0, Location line = Location::current());

/// `aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
Values tensor_split(const TensorLike& self, const TensorLike& tensor_indices_or_sections, std::int64_t dim = 0, Location line = Location::current());

/// `aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
Values vsplit(const TensorLike& self, std::int64_t sections, Location line = Location::current());

/// `aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values vsplit(const TensorLike& self, const Sizes& indices, Location line = Location::current());

/// `aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values vsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line = Location::current());

/// `aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
Values hsplit(const TensorLike& self, std::int64_t sections, Location line = Location::current());

/// `aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values hsplit(const TensorLike& self, const Sizes& indices, Location line = Location::current());

/// `aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values hsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line = Location::current());

/// `aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
Values dsplit(const TensorLike& self, std::int64_t sections, Location line = Location::current());

/// `aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values dsplit(const TensorLike& self, const Sizes& indices, Location line = Location::current());

/// `aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
Values dsplit(const TensorLike& self, std::initializer_list<std::int64_t> indices, Location line = Location::current());

/// `aten::cat(Tensor[] tensors, int dim=0) -> Tensor`
Value cat(const Values& tensors, std::int64_t dim = 0, Location line = Location::current());

/// `aten::concat(Tensor[] tensors, int dim=0) -> Tensor`
Value concat(const Values& tensors, std::int64_t dim = 0, Location line = Location::current());

/// `aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor`
Value concatenate(const Values& tensors, std::int64_t dim = 0, Location line = Location::current());

/// `aten::stack(Tensor[] tensors, int dim=0) -> Tensor`
Value stack(const Values& tensors, std::int64_t dim = 0, Location line = Location::current());

/// `aten::_stack(Tensor[] tensors, int dim=0) -> Tensor`
Value _stack(const Values& tensors, std::int64_t dim = 0, Location line = Location::current());

/// `aten::hstack(Tensor[] tensors) -> Tensor`
Value hstack(const Values& tensors, Location line = Location::current());

/// `aten::vstack(Tensor[] tensors) -> Tensor`
Value vstack(const Values& tensors, Location line = Location::current());

/// `aten::row_stack(Tensor[] tensors) -> Tensor`
Value row_stack(const Values& tensors, Location line = Location::current());

/// `aten::dstack(Tensor[] tensors) -> Tensor`
Value dstack(const Values& tensors, Location line = Location::current());

/// `aten::column_stack(Tensor[] tensors) -> Tensor`
Value column_stack(const Values& tensors, Location line = Location::current());

/// `aten::_chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor`
Value _chunk_cat(const Values& tensors, std::int64_t dim, std::int64_t num_chunks, Location line = Location::current());

/// `aten::block_diag(Tensor[] tensors) -> Tensor`
Value block_diag(const Values& tensors, Location line = Location::current());

/// `aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
Value expand(const TensorLike& self, const Shape& size, Flag implicit = false, Location line = Location::current());

/// `aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
Value expand_copy(const TensorLike& self, const Shape& size, Flag implicit = false, Location line = Location::current());

/// `aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
Value broadcast_to(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
Value expand_as(const TensorLike& self, const TensorLike& other, Location line = Location::current());

/// `aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]`
Values broadcast_tensors(const Values& tensors, Location line = Location::current());

/// `aten::meshgrid(Tensor[] tensors) -> Tensor[]`
Values meshgrid(const Values& tensors, Location line = Location::current());

/// `aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`
Values meshgrid(const Values& tensors, Text indexing, Location line = Location::current());

/// `aten::cartesian_prod(Tensor[] tensors) -> Tensor`
Value cartesian_prod(const Values& tensors, Location line = Location::current());

/// `aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
Value combinations(const TensorLike& self, std::int64_t r = 2, Flag with_replacement = false, Location line = Location::current());

/// `aten::repeat(Tensor self, SymInt[] repeats) -> Tensor`
Value repeat(const TensorLike& self, const Shape& repeats, Location line = Location::current());

/// `aten::tile(Tensor self, SymInt[] dims) -> Tensor`
Value tile(const TensorLike& self, const Shape& dims, Location line = Location::current());

/// `aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
Value repeat_interleave(const TensorLike& self, const Dim& repeats, const Optional<std::int64_t>& dim = none, const Optional<Dim>& output_size = none, Location line = Location::current());

/// `aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`
Value repeat_interleave(const TensorLike& self, const TensorLike& repeats, const Optional<std::int64_t>& dim = none, const Optional<Dim>& output_size = none, Location line = Location::current());

/// `aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
Value repeat_interleave(const TensorLike& repeats, const Optional<Dim>& output_size = none, Location line = Location::current());

/// `aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
Value diagonal(const TensorLike& self, std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1, Location line = Location::current());

/// `aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
Value diagonal_copy(const TensorLike& self, std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1, Location line = Location::current());

/// `aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
Value linalg_diagonal(const TensorLike& A, std::int64_t offset = 0, std::int64_t dim1 = -2, std::int64_t dim2 = -1, Location line = Location::current());

/// `aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`
Value diagonal_scatter(const TensorLike& self, const TensorLike& src, std::int64_t offset = 0, std::int64_t dim1 = 0, std::int64_t dim2 = 1, Location line = Location::current());

/// `aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`
Value diagonal_backward(const TensorLike& grad_output, const Shape& input_sizes, std::int64_t offset, std::int64_t dim1, std::int64_t dim2, Location line = Location::current());

/// `aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
Value diag_embed(const TensorLike& self, std::int64_t offset = 0, std::int64_t dim1 = -2, std::int64_t dim2 = -1, Location line = Location::current());

/// `aten::diagflat(Tensor self, int offset=0) -> Tensor`
Value diagflat(const TensorLike& self, std::int64_t offset = 0, Location line = Location::current());

/// `aten::diag(Tensor self, int diagonal=0) -> Tensor`
Value diag(const TensorLike& self, std::int64_t diagonal = 0, Location line = Location::current());

/// `aten::tril(Tensor self, SymInt diagonal=0) -> Tensor`
Value tril(const TensorLike& self, const Dim& diagonal = 0, Location line = Location::current());

/// `aten::triu(Tensor self, SymInt diagonal=0) -> Tensor`
Value triu(const TensorLike& self, const Dim& diagonal = 0, Location line = Location::current());

/// `aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
Value view(const TensorLike& self, DType dtype, Location line = Location::current());

/// `aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`
Value view_copy(const TensorLike& self, DType dtype, Location line = Location::current());

/// `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
Value roll(const TensorLike& self, const Shape& shifts, const Sizes& dims = {}, Location line = Location::current());

/// `aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`
Value as_strided(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset = none, Location line = Location::current());

/// `aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
Value as_strided_copy(const TensorLike& self, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset = none, Location line = Location::current());

/// `aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`
Value as_strided_scatter(const TensorLike& self, const TensorLike& src, const Shape& size, const Shape& stride, const Optional<Dim>& storage_offset = none, Location line = Location::current());

/// `aten::resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor`
Value resize(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`
Value resize_(const TensorLike& self, const Shape& size, Location line = Location::current());

/// `aten::resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor`
Value resize_as(const TensorLike& self, const TensorLike& the_template, Location line = Location::current());

}  // namespace onnxwright::aten

namespace onnxwright::aten::prims {

/// `prims::reshape(Tensor a, SymInt[] shape) -> Tensor`
Value reshape(const TensorLike& a, const Shape& shape, Location line = Location::current());

/// `prims::collapse(Tensor a, int start, int end) -> Tensor`
Value collapse(const TensorLike& a, std::int64_t start, std::int64_t end, Location line = Location::current());

/// `prims::collapse_view(Tensor(a) a, int start, int end) -> Tensor(a)`
Value collapse_view(const TensorLike& a, std::int64_t start, std::int64_t end, Location line = Location::current());

/// `prims::split_dim(Tensor(a) a, int dim, SymInt outer_length) -> Tensor(a)`
Value split_dim(const TensorLike& a, std::int64_t dim, const Dim& outer_length, Location line = Location::current());

/// `prims::view_of(Tensor(a) a) -> Tensor(a)`
Value view_of(const TensorLike& a, Location line = Location::current());

/// `prims::squeeze(Tensor(a) a, int[] dimensions) -> Tensor(a)`
Value squeeze(const TensorLike& a, const Sizes& dimensions, Location line = Location::current());

/// `prims::transpose(Tensor(a) a, int[] permutation) -> Tensor(a)`
Value transpose(const TensorLike& a, const Sizes& permutation, Location line = Location::current());

/// `prims::rev(Tensor a, int[] dims) -> Tensor`
Value rev(const TensorLike& a, const Sizes& dims, Location line = Location::current());

/// `prims::cat(Tensor[] tensors, int dim) -> Tensor`
Value cat(const Values& tensors, std::int64_t dim, Location line = Location::current());

/// `prims::broadcast_in_dim(Tensor(a) a, SymInt[] shape, int[] broadcast_dimensions) -> Tensor(a)`
Value broadcast_in_dim(const TensorLike& a, const Shape& shape, const Sizes& broadcast_dimensions, Location line = Location::current());

/// `prims::resize(Tensor(a!) a, SymInt[] shape) -> Tensor(a!)`
Value resize(const TensorLike& a, const Shape& shape, Location line = Location::current());

}  // namespace onnxwright::aten::prims

// NOLINTEND
