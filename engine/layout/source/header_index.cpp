#include "layout/source/header_index.h"

#include "core/files.h"
#include "core/parallel.h"
#include "cpp/lexer.h"

#include <algorithm>
#include <cstring>

namespace opwright::layout {
namespace {

bool isNameByte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

std::string_view fileNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

struct Glance
{
    std::vector<std::string> types;
    bool holdsTiling = false;
};

/// Calls `visit` with the first tokens after each `word`.
template <class Visit>
void afterEach(std::string_view text, std::string_view word, Visit visit)
{
    constexpr std::size_t window = 200;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data();;) {
        at = static_cast<const char*>(::memmem(at, end - at, word.data(), word.size()));
        if (at == nullptr)
            return;
        const bool starts = at == text.data() || !isNameByte(at[-1]);
        at += word.size();
        if (starts && at != end && !isNameByte(*at)) {
            const std::string_view rest = text.substr(at - text.data(), window);
            visit(cpp::lex(rest.substr(0, std::min(rest.find_first_of("{;=,>"), window) + 1)));
        }
    }
}

/// The name in what follows `struct`, if a body or bases come after it.
std::string_view definedName(const std::vector<cpp::Token>& tokens)
{
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i].is("{") || tokens[i].is(":") || tokens[i].is("final"))
            return tokens[i - 1].isIdentifier() ? tokens[i - 1].text : "";
    }
    return {};
}

Glance glanceAt(std::string_view text)
{
    Glance glance;
    using List = std::vector<cpp::Token>;
    for (const std::string_view keyword : {"struct", "class", "enum"}) {
        afterEach(text, keyword, [&](const List& tokens) {
            const std::string_view name = definedName(tokens);
            if (!name.empty())
                glance.types.emplace_back(name);
            glance.holdsTiling = glance.holdsTiling || name.ends_with("TilingData");
        });
    }
    afterEach(text, "BEGIN_TILING_DATA_DEF", [&](const List& tokens) {
        glance.holdsTiling = true;
        if (tokens.size() > 1)
            glance.types.emplace_back(tokens[1].text);
    });
    afterEach(text, "using", [&](const List& tokens) {
        if (tokens.size() == 2 && tokens[1].is("="))
            glance.types.emplace_back(tokens[0].text);
    });
    afterEach(text, "typedef", [&](const List& tokens) {
        if (tokens.size() > 2 && tokens.back().is(";"))
            glance.types.emplace_back(tokens[tokens.size() - 2].text);
        if (tokens.empty() || !tokens.back().is("{"))
            return;
        // `typedef struct {…} Name;`
        const std::string_view rest = text.substr(tokens.back().text.data() - text.data(), 1 << 14);
        const List tail = cpp::lex(rest.substr(std::min(rest.find('}'), rest.size()), 100));
        if (tail.size() > 1) {
            glance.types.emplace_back(tail[1].text);
            glance.holdsTiling = glance.holdsTiling || tail[1].text.ends_with("TilingData");
        }
    });
    std::ranges::sort(glance.types);
    glance.types.erase(std::ranges::unique(glance.types).begin(), glance.types.end());
    return glance;
}

} // namespace

bool isHeaderName(std::string_view name)
{
    return name.ends_with(".h") || name.ends_with(".hpp") || name.ends_with(".hh");
}

bool isTestPath(std::string_view path, std::string_view root)
{
    path.remove_prefix(path.starts_with(root) ? root.size() : 0);
    return std::ranges::any_of(std::array{"/tests/", "/test/", "/ut/"}, [&](const char* folder) {
        return path.find(folder) != std::string_view::npos;
    });
}

std::size_t sharedFolders(std::string_view first, std::string_view second)
{
    return std::count(first.begin(), std::ranges::mismatch(first, second).in1, '/');
}

HeaderIndex::HeaderIndex(const std::vector<std::string>& paths, const Progress& progress)
{
    std::vector<Glance> glances(paths.size());
    forEachInParallel(paths.size(), progress, [&](std::size_t i) {
        const Result<std::string> bytes = readFile(paths[i], cpp::maxSourceBytes);
        // What cannot be looked into is taken, so that reading it properly reports why.
        const bool opaque =
            !bytes || bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF");
        glances[i] = opaque ? Glance{.holdsTiling = true} : glanceAt(*bytes);
    });
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string_view name = fileNameOf(paths[i]);
        m_headers.push_back({paths[i],
                             glances[i].holdsTiling || name.ends_with("_struct.h")
                                 || name.find("tiling") != std::string_view::npos});
        m_byFileName.emplace(name, i);
        for (std::string& type : glances[i].types)
            m_byType.emplace(std::move(type), i);
    }
}

std::vector<std::string> HeaderIndex::definers(std::string_view name) const
{
    std::vector<std::string> paths;
    const auto [first, last] = m_byType.equal_range(std::string(name));
    for (auto entry = first; entry != last; ++entry)
        paths.push_back(m_headers[entry->second].path);
    return paths;
}

std::vector<std::string> HeaderIndex::endingWith(std::string_view include) const
{
    while (include.starts_with("../") || include.starts_with("./"))
        include.remove_prefix(include.find('/') + 1);
    const std::string suffix = '/' + std::string(include);
    std::vector<std::string> paths;
    const auto [first, last] = m_byFileName.equal_range(std::string(fileNameOf(include)));
    for (auto entry = first; entry != last; ++entry) {
        if (m_headers[entry->second].path.ends_with(suffix))
            paths.push_back(m_headers[entry->second].path);
    }
    return paths;
}

} // namespace opwright::layout
