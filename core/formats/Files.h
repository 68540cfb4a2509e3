#pragma once

#include "core/base/Error.h"

#include <cstdint>
#include <string_view>

// Paths are UTF-8. Errors give the cause alone, and callers name the file.

namespace grandstand {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;

Result<std::string> readFile(const std::string& path, std::int64_t maxBytes);

/// Afterwards `path` holds all of `bytes` or, on failure, what it held before.
Result<> writeFile(const std::string& path, std::string_view bytes);

/// Changes whenever the file at `path` is written, made or removed.
std::uint64_t stampOf(const std::string& path);

std::string absolutePath(const std::string& path);

/// The file's name without its folder and extension.
std::string stemOf(const std::string& path);

} // namespace grandstand
