// Generated from the table of lowerings by `./dev generate`. Do not edit.
// clang-format off
// NOLINTBEGIN

#pragma once

#include <onnxwright/aten/parameters.hpp>

namespace onnxwright::aten {

/// `aten::sym_size.int(Tensor self, int dim) -> SymInt`
Dim sym_size(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::size.int(Tensor self, int dim) -> int`
Dim size(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::sym_numel(Tensor self) -> SymInt`
Dim sym_numel(const TensorLike& self, Location line = Location::current());

/// `aten::sym_stride.int(Tensor self, int dim) -> SymInt`
Dim sym_stride(const TensorLike& self, std::int64_t dim, Location line = Location::current());

/// `aten::sym_storage_offset(Tensor self) -> SymInt`
Dim sym_storage_offset(const TensorLike& self, Location line = Location::current());

/// `aten::sym_is_contiguous(Tensor self, MemoryFormat memory_format=0) -> SymBool`
Value sym_is_contiguous(const TensorLike& self, Location line = Location::current());

/// `aten::item(Tensor self) -> Scalar`
Value item(const TensorLike& self, Location line = Location::current());

/// `aten::_local_scalar_dense(Tensor self) -> Scalar`
Value _local_scalar_dense(const TensorLike& self, Location line = Location::current());

/// `aten::is_nonzero(Tensor self) -> bool`
Value is_nonzero(const TensorLike& self, Location line = Location::current());

/// `aten::_assert_scalar(Scalar self, str assert_msg) -> ()`
void _assert_scalar(GraphBuilder& builder, const Operand& self, Text assert_msg, Location line = Location::current());

/// `aten::_assert_async(Tensor self) -> ()`
void _assert_async(const TensorLike& self, Location line = Location::current());

/// `aten::_assert_async.msg(Tensor self, str assert_msg) -> ()`
void _assert_async(const TensorLike& self, Text assert_msg, Location line = Location::current());

/// `aten::_assert_tensor_metadata(Tensor a, SymInt[]? size=None, SymInt[]? stride=None, ScalarType? dtype=None, *, Device? device=None, Layout? layout=None) -> ()`
void _assert_tensor_metadata(const TensorLike& a, const Optional<Shape>& size = none, const Optional<Shape>& stride = none, DType dtype = DType::Unknown, Location line = Location::current());

/// `aten::sym_constrain_range(Scalar size, *, int? min=None, int? max=None) -> ()`
void sym_constrain_range(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min = none, const Optional<std::int64_t>& max = none, Location line = Location::current());

/// `aten::sym_constrain_range_for_size(Scalar size, *, int? min=None, int? max=None) -> ()`
void sym_constrain_range_for_size(GraphBuilder& builder, const Operand& size, const Optional<std::int64_t>& min = none, const Optional<std::int64_t>& max = none, Location line = Location::current());

/// `aten::getitem(Tensor[] self, SymInt i) -> Tensor`
Value getitem(const Values& self, const Dim& i, Location line = Location::current());

}  // namespace onnxwright::aten

// NOLINTEND
