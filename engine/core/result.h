#pragma once

#include "core/message.h"

#include <tl/expected.hpp>

#include <cstdint>

namespace opwright {

/// Why a call gave no result. What has a place in a file is a `Diagnostic` instead.
struct Error
{
    enum class Kind : std::uint8_t {
        Input, ///< The input is wrong or past a limit.
        Usage, ///< The request itself is malformed.
        Io,    ///< A file or program cannot be read, written or started.
    };

    Kind kind = Kind::Input;
    Message message;
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

inline Failure inputError(Message message)
{
    return Failure(Error{Error::Kind::Input, std::move(message)});
}

inline Failure usageError(Message message)
{
    return Failure(Error{Error::Kind::Usage, std::move(message)});
}

inline Failure ioError(Message message)
{
    return Failure(Error{Error::Kind::Io, std::move(message)});
}

} // namespace opwright
