#include "lsp/server.h"

#include "core/version.h"
#include "lsp/assistance.h"
#include "lsp/open_files.h"
#include "lsp/places.h"

#include <algorithm>

namespace opwright::lsp {
namespace {

enum ErrorCode : std::int16_t {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    NotInitialized = -32002,
};

constexpr std::string_view fixAllKind = "source.fixAll.opwright";

class Server
{
public:
    Server(const Channel& channel, const Message::Translator& translator)
        : m_channel(channel)
        , m_translator(translator)
    {
    }

    bool exited() const { return m_exited; }
    bool wasShutDown() const { return m_shutDown; }

    void receive(std::string_view text)
    {
        const Result<Json> message = parseJson(text);
        if (!message || !message->is_object())
            return refuse({}, message ? InvalidRequest : ParseError,
                          "the message is no JSON object");
        if (!message->contains("method"))
            return;
        // The protocol's members are read with `at` and `get`, which throw for a wrong one.
        try {
            const auto method = message->at("method").get<std::string>();
            const Json params = message->value("params", Json::object());
            if (message->contains("id"))
                answer(message->at("id"), method, params);
            else
                notice(method, params);
        } catch (const Json::exception& failure) {
            if (message->contains("id"))
                refuse(message->at("id"), InvalidParams, failure.what());
        }
    }

    void publishFindings()
    {
        for (const std::string& path : m_files.refresh()) {
            Json list = Json::array();
            for (const Diagnostic& finding : m_files.findingsIn(path))
                list.push_back(findingJson(finding));
            m_channel.send({{"jsonrpc", "2.0"},
                            {"method", "textDocument/publishDiagnostics"},
                            {"params", {{"uri", uriOf(path)}, {"diagnostics", std::move(list)}}}});
        }
    }

private:
    void refuse(const Json& id, ErrorCode code, std::string_view reason) const
    {
        m_channel.send({{"jsonrpc", "2.0"},
                        {"id", id},
                        {"error", {{"code", int{code}}, {"message", reason}}}});
    }

    void answer(const Json& id, const std::string& method, const Json& params)
    {
        using Request = Json (Server::*)(const Json&);
        static const std::map<std::string_view, Request> requests = {
            {"initialize", &Server::initialize},
            {"shutdown", &Server::shutDown},
            {"textDocument/codeAction", &Server::codeActions},
            {"textDocument/completion", &Server::completion},
            {"textDocument/hover", &Server::hover}};
        const auto request = requests.find(method);
        if (!m_initialized && method != "initialize")
            refuse(id, NotInitialized, "initialize must come first");
        else if (m_shutDown)
            refuse(id, InvalidRequest, "the server is shut down");
        else if (request == requests.end())
            refuse(id, MethodNotFound, "unknown method");
        else
            m_channel.send(
                {{"jsonrpc", "2.0"}, {"id", id}, {"result", (this->*request->second)(params)}});
    }

    void notice(const std::string& method, const Json& params)
    {
        m_exited = method == "exit";
        if (!m_initialized || m_shutDown)
            return;
        if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles")
            return m_files.doubtAll();
        if (!method.starts_with("textDocument/did") || pathOf(params).empty())
            return;
        const std::string path = pathOf(params);
        if (method == "textDocument/didOpen") {
            m_uris[path] = params.at("textDocument").at("uri").get<std::string>();
            m_files.set(path, params.at("textDocument").at("text").get<std::string>());
        } else if (method == "textDocument/didClose") {
            m_files.close(path);
        } else if (method == "textDocument/didChange" && m_files.find(path)) {
            for (const Json& change : params.at("contentChanges"))
                m_files.set(path, changedText(*m_files.find(path), change));
        }
    }

    static std::string changedText(const SourceText& source, const Json& change)
    {
        auto text = change.at("text").get<std::string>();
        return change.contains("range")
            ? applyEdits(source.bytes(), std::array{Edit{rangeIn(source, change), text}})
            : text;
    }

    static Range rangeIn(const SourceText& source, const Json& holder)
    {
        const std::size_t begin = offsetOf(source, holder.at("range").at("start"));
        return {begin, std::max(begin, offsetOf(source, holder.at("range").at("end")))};
    }

    static std::string pathOf(const Json& params)
    {
        return pathOfUri(params.at("textDocument").at("uri").get<std::string>());
    }

    /// Editors escape different characters, and know a file by their own spelling.
    std::string uriOf(const std::string& path) const
    {
        const auto known = m_uris.find(path);
        return known == m_uris.end() ? uriOfPath(path) : known->second;
    }

    Json initialize(const Json& /*params*/)
    {
        constexpr int incrementalChanges = 2;
        m_initialized = true;
        return {{"capabilities",
                 {{"positionEncoding", "utf-16"},
                  {"textDocumentSync",
                   {{"openClose", true}, {"change", incrementalChanges}, {"save", true}}},
                  {"completionProvider",
                   {{"triggerCharacters", Json::array({".", "=", ",", ":", "\""})}}},
                  {"hoverProvider", true},
                  {"codeActionProvider",
                   {{"codeActionKinds", Json::array({"quickfix", fixAllKind})}}}}},
                {"serverInfo", {{"name", "opwright"}, {"version", version()}}}};
    }

    Json shutDown(const Json& /*params*/)
    {
        publishFindings();
        m_shutDown = true;
        return nullptr;
    }

    Json findingJson(const Diagnostic& finding) const
    {
        std::string text = finding.message.text(m_translator);
        if (!finding.advice.empty())
            text += '\n' + finding.advice.text(m_translator);
        Json related = Json::array();
        for (const RelatedPlace& place : finding.related) {
            if (place.source)
                related.push_back({{"location",
                                    {{"uri", uriOf(place.source->path())},
                                     {"range", rangeJson(*place.source, place.range)}}},
                                   {"message", place.message.text(m_translator)}});
        }
        return {{"range", rangeJson(*finding.source, finding.range)},
                {"severity", static_cast<int>(finding.severity) + 1},
                {"code", finding.rule},
                {"source", "opwright"},
                {"message", text},
                {"relatedInformation", std::move(related)}};
    }

    Json actionJson(const Message& title, std::string_view kind, const SourceText& source,
                    std::span<const Edit> edits) const
    {
        Json action{{"title", title.text(m_translator)}, {"kind", kind}};
        Json& list = action["edit"]["changes"][uriOf(source.path())];
        for (const Edit& edit : edits)
            list.push_back(
                {{"range", rangeJson(source, edit.range)}, {"newText", edit.replacement}});
        return action;
    }

    Json codeActions(const Json& params)
    {
        Json actions = Json::array();
        const Source source = m_files.find(pathOf(params));
        if (!source)
            return actions;
        publishFindings();
        const Json only = params.value("context", Json::object()).value("only", Json());
        const auto isWanted = [&](std::string_view kind) {
            return only.is_null() || std::any_of(only.begin(), only.end(), [&](const Json& each) {
                       return kind.starts_with(each.get<std::string>());
                   });
        };
        const Range asked = rangeIn(*source, params);
        const Diagnostics findings = m_files.findingsIn(source->path());
        for (const Diagnostic& finding : findings) {
            if (!finding.fix || !isWanted("quickfix")
                || finding.end().line < source->position(asked.begin).line
                || finding.begin().line > source->position(asked.end).line)
                continue;
            actions.push_back(
                actionJson(finding.fix->title, "quickfix", *source, finding.fix->edits));
            actions.back().update({{"isPreferred", finding.fix->safe},
                                   {"diagnostics", Json::array({findingJson(finding)})}});
        }
        // Unasked, it would stand on every line of the file.
        const bool offersAll = only.is_null() ? !actions.empty() : isWanted(fixAllKind);
        if (const std::vector<Edit> edits =
                offersAll ? safeEdits(source, findings) : std::vector<Edit>();
            !edits.empty())
            actions.push_back(actionJson(Message::tr("Apply all safe fixes in this file"),
                                         fixAllKind, *source, edits));
        return actions;
    }

    Json completion(const Json& params)
    {
        Json items = Json::array();
        const Source source = m_files.find(pathOf(params));
        if (!source)
            return items;
        const std::size_t offset = offsetOf(*source, params.at("position"));
        const ini::Completions found = completionsAt(source, offset, m_files.snapshot());
        const Json typed =
            rangeJson(*source, Range{offset - std::min(offset, found.typed.size()), offset});
        for (const std::string& choice : found.choices)
            items.push_back(
                {{"label", choice}, {"textEdit", {{"range", typed}, {"newText", choice}}}});
        // The choices change with what is typed, so the editor is to ask again.
        return {{"isIncomplete", true}, {"items", std::move(items)}};
    }

    Json hover(const Json& params)
    {
        const Source source = m_files.find(pathOf(params));
        const Message help = source
            ? helpAt(source, offsetOf(*source, params.at("position")), m_files.snapshot())
            : Message();
        return help.empty()
            ? Json()
            : Json{{"contents", {{"kind", "plaintext"}, {"value", help.text(m_translator)}}}};
    }

    const Channel& m_channel;
    const Message::Translator& m_translator;
    OpenFiles m_files;
    std::map<std::string, std::string> m_uris;
    bool m_initialized = false;
    bool m_shutDown = false;
    bool m_exited = false;
};

} // namespace

Result<bool> serve(Channel& channel, const Message::Translator& translator)
{
    // Keystrokes that follow each other closely are checked once.
    constexpr int pauseMilliseconds = 60;
    Server server(channel, translator);
    while (!server.exited()) {
        const Result<std::optional<std::string>> text = channel.receive();
        if (!text)
            return Failure(text.error());
        if (!*text)
            break;
        server.receive(**text);
        if (!server.exited() && !channel.hasInputWithin(pauseMilliseconds))
            server.publishFindings();
    }
    return server.wasShutDown();
}

} // namespace opwright::lsp
