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
    /// The namespace or class it is qualified with, or "".
    std::string_view scope() const { return before(1) == "::" ? before(2) : ""; }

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

    bool usesApi(const std::set<std::string_view>& ownFunctions) const
    {
        if (api->match == Api::Match::Position)
            return scope() == "TPosition" || scope() == "QuePosition";
        if (isMember() || before(1) == "namespace")
            return false;
        if (scope() == "AscendC" || scope() == "MicroAPI" || scope() == "Reg")
            return api->match == Api::Match::Token || hasArguments();
        if (ownFunctions.contains(name().text))
            return false;
        return api->match == Api::Match::Token || (scope().empty() && hasArguments());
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
        if (const auto api = apiTable().find(tokens[index].text); api != apiTable().end())
            mentions.push_back({tokens, index, &api->second});
    }
    return mentions;
}

} // namespace

std::vector<Evidence> findApiUse(cpp::Tokens tokens)
{
    const std::vector<Mention> mentions = findMentions(tokens);
    std::set<std::string_view> ownFunctions;
    for (const Mention& mention : mentions) {
        if (mention.declaresFunction())
            ownFunctions.insert(mention.name().text);
    }

    std::vector<Evidence> uses;
    std::map<std::string_view, std::size_t> places;
    for (const Mention& mention : mentions) {
        if (!mention.usesApi(ownFunctions))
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

} // namespace opwright::channel
