#include "lsp/places.h"

#include "core/files.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::lsp {

std::string pathOfUri(std::string_view uri)
{
    for (const std::string_view start : {"file:///", "file://localhost/", "file:/"}) {
        if (!uri.starts_with(start) || uri.substr(start.size()).starts_with('/'))
            continue;
        std::string path = "/";
        for (std::string_view rest = uri.substr(start.size()); !rest.empty();) {
            const auto byte = rest.starts_with('%') && rest.size() > 2 ? parseHex(rest.substr(1, 2))
                                                                       : std::nullopt;
            path += byte.value_or(std::string(1, rest.front()));
            rest.remove_prefix(byte ? 3 : 1);
        }
        return path.find('\0') == std::string::npos ? absolutePath(path) : std::string();
    }
    return {};
}

std::string uriOfPath(std::string_view path)
{
    std::string uri = "file://";
    for (const char c : path) {
        if (isNameCharacter(c) || std::string_view("/-.~").find(c) != std::string_view::npos)
            uri += c;
        else
            uri += formatted("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

Json rangeJson(const SourceText& source, std::optional<Range> range)
{
    const auto position = [&](std::size_t offset) {
        const Position place = source.position(offset);
        return Json{{"line", place.line - 1}, {"character", place.column - 1}};
    };
    return {{"start", position(range ? range->begin : 0)},
            {"end", position(range ? range->end : 0)}};
}

std::size_t offsetOf(const SourceText& source, const Json& position)
{
    const auto counted = [&](const char* name) {
        constexpr double largest = 1e9;
        return static_cast<int>(std::clamp(position.at(name).get<double>(), 0.0, largest)) + 1;
    };
    const int line = counted("line");
    return line > source.lineCount() ? source.bytes().size()
                                     : source.offset({line, counted("character")});
}

} // namespace opwright::lsp
