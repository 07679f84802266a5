#pragma once

#include "core/json.h"

/// A language server for op-info files, definitions and the rest of an operator.
namespace opwright::lsp {

inline constexpr std::size_t maxMessageBytes = std::size_t{128} << 20U;

/// JSON-RPC messages with the protocol's `Content-Length` headers, on two file descriptors.
class Channel
{
public:
    Channel(int input, int output)
        : m_input(input)
        , m_output(output)
    {
    }

    /// The body of the next message; nothing at the end of the input. It fails for a header that
    /// leaves unclear where the message ends.
    Result<std::optional<std::string>> receive();
    /// Whether more input is there, or comes within `milliseconds`.
    bool hasInputWithin(int milliseconds) const;
    void send(const Json& message) const;

private:
    bool readMore();

    int m_input;
    int m_output;
    std::string m_unread;
};

} // namespace opwright::lsp
