#include "lsp/channel.h"

#include "core/text.h"

#include <array>
#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace opwright::lsp {
namespace {

std::optional<std::int64_t> contentLengthIn(std::string_view header)
{
    constexpr std::string_view name = "content-length:";
    for (const std::string_view line : wordsOf(header, "\r\n")) {
        if (lowered(line).starts_with(name))
            return parseInteger(trimmed(line.substr(name.size())));
    }
    return std::nullopt;
}

} // namespace

bool Channel::readMore()
{
    std::array<char, 1U << 16U> block{};
    ssize_t count = 0;
    do
        count = ::read(m_input, block.data(), block.size());
    while (count < 0 && errno == EINTR);
    m_unread.append(block.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

Result<std::optional<std::string>> Channel::receive()
{
    constexpr std::string_view headerEnd = "\r\n\r\n";
    constexpr std::size_t longestHeader = 4096;
    while (m_unread.find(headerEnd) == std::string::npos && m_unread.size() < longestHeader) {
        if (!readMore())
            return std::nullopt;
    }
    const std::size_t end = m_unread.find(headerEnd);
    const std::int64_t length = end > longestHeader
        ? -1
        : contentLengthIn(std::string_view(m_unread).substr(0, end)).value_or(-1);
    if (length < 0 || length > std::int64_t{maxMessageBytes})
        return inputError(Message::tr("a message has no Content-Length of at most {} bytes",
                                      withThousands(maxMessageBytes)));
    m_unread.erase(0, end + headerEnd.size());
    while (std::ssize(m_unread) < length) {
        if (!readMore())
            return std::nullopt;
    }
    std::string body = m_unread.substr(0, length);
    m_unread.erase(0, length);
    return body;
}

bool Channel::hasInputWithin(int milliseconds) const
{
    pollfd waiting{m_input, POLLIN, 0};
    return !m_unread.empty()
        || (::poll(&waiting, 1, milliseconds) > 0 && (waiting.revents & POLLIN) != 0);
}

void Channel::send(const Json& message) const
{
    const std::string body = compactJson(message);
    const std::string text = formatted("Content-Length: {}\r\n\r\n{}", body.size(), body);
    for (std::string_view rest = text; !rest.empty();) {
        const ssize_t count = ::write(m_output, rest.data(), rest.size());
        if (count < 0 && errno != EINTR)
            return;
        rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

} // namespace opwright::lsp
