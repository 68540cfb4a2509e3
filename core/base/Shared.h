#pragma once

#include <memory>
#include <utility>

namespace grandstand {

/// An immutable value that many snapshots hold. Equal pointers mean equal contents.
template <class T>
using Shared = std::shared_ptr<const T>;

template <class T>
Shared<T> share(T value) {
    return std::make_shared<const T>(std::move(value));
}

} // namespace grandstand
