#pragma once

#include <type_traits>
#include <utility>

namespace onnxwright {

/// Defined only for function types, as in `Callback<Value(Value)>`.
template <class Signature>
class Callback;

/// A reference to a callable, for parameters only: it neither owns nor copies the callable.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  /// `callable` must outlive this, as a temporary does the call that it is passed to.
  template <class Callable>
    requires std::is_invocable_r_v<Result, const Callable&, Arguments...>
  Callback(const Callable& callable)
      : callable_(reinterpret_cast<const void*>(&callable)),  // It may be a function.
        call_([](const void* target, Arguments&&... arguments) -> Result {
          const auto& called = *reinterpret_cast<const Callable*>(const_cast<void*>(target));
          if constexpr (std::is_void_v<Result>) {
            called(std::forward<Arguments>(arguments)...);
          } else {
            return called(std::forward<Arguments>(arguments)...);
          }
        }) {}

  /// Calls the callable as const; its exceptions pass through.
  Result operator()(Arguments... arguments) const {
    return call_(callable_, std::forward<Arguments>(arguments)...);
  }

 private:
  const void* callable_;
  Result (*call_)(const void*, Arguments&&...);
};

}  // namespace onnxwright
