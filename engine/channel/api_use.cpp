#include "channel/api_use.h"

#include "core/embedded.h"
#include "cpp/cursor.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

namespace opwright::channel {
namespace {

/// How far to look for the end of a call's template arguments.
constexpr std::size_t maxTemplateTokens = 128;

struct Api
{
    enum class Match : std::uint8_t { Call, Token, Position };

    Units units;
    Match match = Match::Call;
};

const std::unordered_map<std::string_view, Api>& apiTable()
{
    static const auto table = [] {
        std::unordered_map<std::string_view, Api> apis{
            {"KfcServer", {bothUnits, Api::Match::Token}}};
        for (const std::vector<std::string_view>& row : embeddedTable("data/channel_apis.tsv")) {
            Api& api = apis[row[0]];
            api.units = row[1] == "cube" ? cubeUnit : vectorUnit;
            if (row[2] != "call")
                api.match = row[2] == "token" ? Api::Match::Token : Api::Match::Position;
        }
        return apis;
    }();
    return table;
}

/// Intrinsics come in many variants, as in `vconv_f162f32`. The table has their common beginning,
/// up to an underscore.
const Api* findApi(std::string_view name)
{
    const auto& table = apiTable();
    auto api = table.find(name);
    const bool mayBeIntrinsic = name.front() >= 'a' && name.front() <= 'z';
    for (std::size_t end = name.find('_');
         mayBeIntrinsic && api == table.end() && end != std::string_view::npos;
         end = name.find('_', end + 1))
        api = table.find(name.substr(0, end + 1));
    return api == table.end() ? nullptr : &api->second;
}

/// What a source's own names mean.
struct OwnNames
{
    /// Functions that have the name of an API.
    std::set<std::string_view> functions;
    /// The SDK's namespaces and its enum of positions, with the source's aliases of them.
    std::set<std::string_view> namespaces{"AscendC", "MicroAPI", "Reg"};
    std::set<std::string_view> positions{"TPosition", "QuePosition"};

    /// After `namespace` or `using`: `name = a::b;`.
    void noteAlias(cpp::Tokens rest)
    {
        cpp::Cursor cursor(rest);
        const std::string_view alias = cursor.next().text;
        if (!cursor.accept("="))
            return;
        while (cursor.peek().isIdentifier() || cursor.peek().is("::")) {
            const std::string_view part = cursor.next().text;
            if (positions.contains(part))
                positions.insert(alias);
            else if (namespaces.contains(part) && cursor.peek().is(";"))
                namespaces.insert(alias);
        }
    }
};

/// A name of the table, where it stands in the source.
struct Mention
{
    cpp::Tokens tokens;
    std::size_t index = 0;
    const Api* api = nullptr;

    const cpp::Token& name() const { return tokens[index]; }
    std::string_view before(std::size_t distance) const
    {
        return index >= distance ? tokens[index - distance].text : "";
    }
    bool isQualified() const { return before(1) == "::"; }

    /// As in `AscendC::Name` or `::AscendC::Inner::Name`.
    bool isInSdkNamespace(const OwnNames& own) const
    {
        for (std::size_t distance = 1; before(distance) == "::"; distance += 2) {
            if (own.namespaces.contains(before(distance + 1)))
                return true;
        }
        return false;
    }

    /// As in `::Name`, which a using-directive serves as well.
    bool isGlobal() const
    {
        const std::string_view word = before(2);
        return isQualified() && word != ">" && word != ">>"
            && (index < 2 || !tokens[index - 2].isIdentifier() || word == "return"
                || word == "else");
    }

    bool isMember() const
    {
        const std::string_view access = before(before(1) == "template" ? 2 : 1);
        return access == "." || access == "->";
    }

    bool hasArguments() const
    {
        const cpp::Tokens rest = tokens.subspan(index + 1);
        cpp::Cursor cursor(rest.first(std::min(rest.size(), maxTemplateTokens)));
        cursor.angleGroup();
        return cursor.peek().is("(");
    }

    /// As in `inline void LoadData(…)`: a type stands before it on its line.
    bool declaresFunction() const
    {
        const std::string_view word = before(1);
        return index > 0 && tokens[index - 1].isIdentifier() && word != "return" && word != "else"
            && word != "do" && word != "template" && (word == "void" || !name().startsLine)
            && hasArguments();
    }

    bool usesApi(const OwnNames& own) const
    {
        if (api->match == Api::Match::Position)
            return isQualified() && own.positions.contains(before(2));
        if (isMember() || before(1) == "namespace")
            return false;
        if (isInSdkNamespace(own))
            return api->match == Api::Match::Token || hasArguments();
        if (own.functions.contains(name().text))
            return false;
        return api->match == Api::Match::Token
            || ((!isQualified() || isGlobal()) && hasArguments());
    }
};

Message describeUse(const Mention& mention)
{
    const std::string_view name = mention.name().text;
    switch (mention.api->match) {
    case Api::Match::Call: return Message::tr("calls {}", name);
    case Api::Match::Position: return Message::tr("has a buffer at {}", name);
    case Api::Match::Token: break;
    }
    return Message::tr("uses {}", name);
}

std::vector<Mention> findMentions(cpp::Tokens tokens)
{
    std::vector<Mention> mentions;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (!tokens[index].isIdentifier())
            continue;
        if (const Api* api = findApi(tokens[index].text))
            mentions.push_back({tokens, index, api});
    }
    return mentions;
}

OwnNames findOwnNames(cpp::Tokens tokens, const std::vector<Mention>& mentions)
{
    OwnNames own;
    for (const Mention& mention : mentions) {
        if (mention.declaresFunction())
            own.functions.insert(mention.name().text);
    }
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].is("namespace") || tokens[index].is("using"))
            own.noteAlias(tokens.subspan(index + 1));
    }
    return own;
}

} // namespace

std::vector<Evidence> findApiUse(cpp::Tokens tokens)
{
    const std::vector<Mention> mentions = findMentions(tokens);
    const OwnNames own = findOwnNames(tokens, mentions);
    std::vector<Evidence> uses;
    std::map<std::string_view, std::size_t> places;
    for (const Mention& mention : mentions) {
        if (!mention.usesApi(own))
            continue;
        const cpp::Token& name = mention.name();
        if (const auto [place, isNew] = places.try_emplace(name.text, uses.size()); !isNew) {
            ++uses[place->second].count;
            continue;
        }
        uses.push_back({.kind = Basis::Api,
                        .name = std::string(name.text),
                        .units = mention.api->units,
                        .message = describeUse(mention),
                        .source = name.source(),
                        .range = name.range()});
    }
    std::ranges::stable_partition(uses, [](const Evidence& use) { return use.units.cube; });
    return uses;
}

Units unitsUsedIn(cpp::Tokens tokens, std::span<const cpp::Tokens> parts)
{
    const OwnNames own = findOwnNames(tokens, findMentions(tokens));
    Units units;
    for (const cpp::Tokens part : parts) {
        for (const Mention& mention : findMentions(part)) {
            if (mention.usesApi(own))
                units |= mention.api->units;
        }
    }
    return units;
}

} // namespace opwright::channel
