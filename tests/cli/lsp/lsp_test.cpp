#include "core/json.h"
#include "core/text.h"
#include "lsp/places.h"
#include "tests/engine/check/code/scale_operator.h"
#include "tests/support/test.h"

namespace opwright::test {

class LspTest : public QObject
{
    Q_OBJECT

    static std::string framed(const std::string& body)
    {
        return formatted("Content-Length: {}\r\n\r\n{}", body.size(), body);
    }

    static Json notice(const std::string& method, const std::string& path,
                       const Json& more = Json::object())
    {
        Json params{{"textDocument", {{"uri", lsp::uriOfPath(path)}}}};
        params.merge_patch(more);
        return {{"jsonrpc", "2.0"}, {"method", "textDocument/" + method}, {"params", params}};
    }

    static Json request(const std::string& method, const std::string& path, const Json& more)
    {
        Json message = notice(method, path, more);
        message["id"] = method;
        return message;
    }

    static Json opened(const std::string& path, const std::string& text)
    {
        return notice("didOpen", path, {{"textDocument", {{"text", text}}}});
    }

    static Json at(int line, int character) { return {{"line", line}, {"character", character}}; }
    static Json span(int line, int from, int to)
    {
        return {{"start", at(line, from)}, {"end", at(line, to)}};
    }

    static ProcessOutcome served(const std::string& input)
    {
        return runProcess({environmentVariable("OPWRIGHT_CLI"), "lsp"}, {.input = input}).value();
    }

    /// The answers by their ids, and the last findings of each file by its path.
    static std::map<std::string, Json> talk(const std::vector<Json>& messages,
                                            const std::string& raw = {})
    {
        std::string input =
            framed(compactJson({{"id", "initialize"}, {"method", "initialize"}})) + raw;
        for (const Json& message : messages)
            input += framed(compactJson(message));
        const ProcessOutcome outcome =
            served(input + framed(compactJson({{"id", "shutdown"}, {"method", "shutdown"}}))
                   + framed(compactJson({{"method", "exit"}})));
        std::map<std::string, Json> heard{{"exit", outcome.exitCode}};
        for (std::string_view rest = outcome.out; !rest.empty();) {
            const std::size_t end = rest.find("\r\n\r\n");
            const auto length =
                parseInteger(rest.substr(0, end).substr(rest.find(' ') + 1)).value();
            Json message = parseJson(rest.substr(end + 4, length)).value();
            rest.remove_prefix(end + 4 + length);
            if (message.contains("method"))
                heard[lsp::pathOfUri(message["params"]["uri"].get<std::string>())] =
                    message["params"]["diagnostics"];
            else
                heard[message["id"].is_null() ? "null" : message["id"].get<std::string>()] =
                    message[message.contains("error") ? "error" : "result"];
        }
        return heard;
    }

    static std::string textOf(const Json& value) { return compactJson(value); }

    const std::string m_ini =
        "[A]\r\nopInfo.opKernelLib=TFKernel\r\ninput0.name=😀中，\r\ninput0.type=DT_FLOAT64\r\n";

private Q_SLOTS:
    void anUnsavedIniFileGetsFindingsAndFixes()
    {
        const Scratch scratch;
        const std::string path =
            scratch.write("含 空格#/a.ini", "[A]\nopInfo.opKernelLib=TFKernel\n");
        auto heard =
            talk({opened(path, m_ini), request("codeAction", path, {{"range", span(3, 0, 0)}})});
        QCOMPARE(textOf(heard["exit"]), "0");
        const Json finding = heard[path].back();
        QCOMPARE(finding["code"].get<std::string>(), "unknown-dtype");
        QCOMPARE(textOf(finding["range"]), textOf(span(3, 12, 22)));
        const Json edit = heard["codeAction"].at(0)["edit"]["changes"][lsp::uriOfPath(path)].at(0);
        QCOMPARE(textOf(edit), textOf({{"range", span(3, 12, 22)}, {"newText", "DT_DOUBLE"}}));
        QCOMPARE(heard["codeAction"].at(1)["kind"].get<std::string>(), "source.fixAll.opwright");
    }

    void positionsCountUtf16Units()
    {
        const Scratch scratch;
        const std::string path = scratch.path("new.ini");
        // The face is two units, so the wide comma is unit 15; it becomes a space and a comment.
        const Json change{{"range", span(2, 15, 16)}, {"text", " # c"}};
        auto heard = talk({opened(path, m_ini),
                           notice("didChange", path, {{"contentChanges", Json::array({change})}})});
        VERIFY_CONTAINS(textOf(heard[path]), textOf(span(2, 16, 19)));
    }

    void anIniFileGetsCompletionAndHelp()
    {
        const Scratch scratch;
        const std::string path = scratch.path("a.ini");
        auto heard =
            talk({opened(path, m_ini), request("completion", path, {{"position", at(3, 17)}}),
                  request("hover", path, {{"position", at(1, 9)}})});
        VERIFY_CONTAINS(textOf(heard["completion"]),
                        textOf({{"range", span(3, 12, 17)}, {"newText", "DT_FLOAT16"}}));
        VERIFY_CONTAINS(textOf(heard["hover"]), "opKernelLib");
    }

    void anEditInADefinitionShowsInTheKernelUntilItIsClosed()
    {
        const Scratch scratch;
        for (const auto& [name, text] : scaleOperator)
            scratch.write("scale/" + name, text);
        const std::string path = scratch.path("scale/op_host/scale_def.cpp");
        const std::string kernel = scratch.path("scale/op_kernel/scale.cpp");
        std::vector<Json> messages{
            opened(path,
                   withReplaced(scratch.read("scale/op_host/scale_def.cpp"), "\"x\"", "\"input\"")),
            request("codeAction", path, {{"range", span(0, 0, 0)}}),
            request("completion", path, {{"position", at(6, 24)}}),
            request("hover", path, {{"position", at(6, 17)}})};
        auto heard = talk(messages);
        QCOMPARE(heard[kernel].at(0)["code"].get<std::string>(), "dtype-macro");
        QCOMPARE(heard[kernel][0]["relatedInformation"].at(0)["location"]["uri"].get<std::string>(),
                 lsp::uriOfPath(path));
        VERIFY_CONTAINS(textOf(heard["completion"]), "ParamType");
        VERIFY_CONTAINS(textOf(heard["hover"]), "Input 0");
        messages.push_back(notice("didClose", path));
        QCOMPARE(textOf(talk(messages)[kernel]), "[]");
    }

    void badMessagesGetErrorsAndTheServerGoesOn()
    {
        auto heard = talk({opened("/nowhere/a.ini", m_ini),
                           request("rename", "/nowhere/a.ini", Json::object()),
                           request("hover", "/nowhere/a.ini", {{"position", "here"}}),
                           request("completion", "/nowhere/a.ini", {{"position", at(99, 99)}})},
                          framed("{broken"));
        QCOMPARE(heard["null"]["code"].get<int>(), -32700);
        QCOMPARE(heard["rename"]["code"].get<int>(), -32601);
        QCOMPARE(heard["hover"]["code"].get<int>(), -32602);
        QVERIFY(heard["completion"].contains("items"));
        QCOMPARE(textOf(heard["exit"]), "0");
        VERIFY_CONTAINS(served("Content-Length: 99999999999\r\n\r\n").err, "Content-Length");
        QCOMPARE(served("").exitCode, 1);
    }
};

OPWRIGHT_TEST(LspTest)

} // namespace opwright::test

#include "lsp_test.moc"
