#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace grandstand {

/// A failure that a user can act on. The message is plain text and names the file and place at fault.
struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message) {
    return tl::unexpected<Error>(Error{std::move(message)});
}

/// `cause`, said to have happened in `place`: a file, a row or an item.
inline tl::unexpected<Error> fail(const std::string& place, const Error& cause) {
    return fail(place + ": " + cause.message);
}

/// For `map_error`: says that the error happened in `place`.
inline auto errorIn(std::string place) {
    return [place = std::move(place)](const Error& cause) { return fail(place, cause).value(); };
}

} // namespace grandstand
