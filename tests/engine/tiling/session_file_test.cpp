#include "tests/support/test.h"
#include "tiling/sweep/session_file.h"

namespace opwright::test {

namespace {

/// Every member of version 1. Users keep such files, so this text is never to be edited.
constexpr const char* versionOneSession = R"json({
  "format": "opwright-tiling-session",
  "version": 1,
  "operator": "../row_sum",
  "case": {
    "inputs": [
      {"shape": [8, 3, 64], "dtype": "float16", "format": "NCHW", "originShape": [24, 64]},
      {"shape": [2], "dtype": "int8", "constHex": "00ff"}
    ],
    "outputs": [{"shape": [], "dtype": "float32"}],
    "attrs": [
      {"name": "a", "type": "int", "value": -1},
      {"name": "b", "type": "float", "value": 0.5},
      {"name": "c", "type": "bool", "value": true},
      {"name": "d", "type": "string", "value": "均值"},
      {"name": "e", "type": "list_int", "value": [1, 2]},
      {"name": "f", "type": "list_float", "value": [1.5]},
      {"name": "g", "type": "list_bool", "value": [false]},
      {"name": "h", "type": "list_list_int", "value": [[1], []]}
    ],
    "soc": "Ascend310P3",
    "cores": 7,
    "ub": 65536,
    "opType": "RowSum",
    "irInstances": [1, 1],
    "tilingCap": 8192
  },
  "pinned": {
    "inputs": [{"shape": [5, 3], "dtype": "int32"}],
    "outputs": [],
    "attrs": [],
    "soc": {"name": "Mine", "family": "ascend910b", "cores": 20, "cubeCores": 10,
            "ub": 130816, "ubBlock": 16, "l1": 524288, "l2": 1048576},
    "cores": 20,
    "ub": 130816
  },
  "sweep": {"over": "axis2=1:128K:2", "lines": "ub=64K,128K", "measures": ["blockDim", "rows"],
            "logX": true, "logY": true},
  "map": {"x": "ub=16K:256K:1K", "y": "cores=1:64", "measure": "workspace", "logColours": true},
  "view": "map"
})json";

} // namespace

class SessionFileTest : public QObject
{
    Q_OBJECT

    static Result<tiling::Session> read(std::string text)
    {
        return tiling::readSession(makeSource("/class/sessions/one.json", std::move(text)));
    }

    static Result<tiling::Session> readChanged(std::string_view from, std::string_view to)
    {
        return read(withReplaced(versionOneSession, from, to));
    }

private Q_SLOTS:
    void readsEveryMemberOfVersionOne()
    {
        using tiling::Knob;
        using Integers = std::vector<std::int64_t>;
        tiling::Request request{.inputs = {{{8, 3, 64}, Dtype::Float16, "NCHW", Shape{24, 64}},
                                           {{2}, Dtype::Int8, "ND", {}, std::string("\0\xFF", 2)}},
                                .outputs = {{{}, Dtype::Float32}},
                                .attributes = {{"a", std::int64_t{-1}},
                                               {"b", 0.5},
                                               {"c", true},
                                               {"d", std::string("均值")},
                                               {"e", Integers{1, 2}},
                                               {"f", std::vector{1.5}},
                                               {"g", std::vector{false}},
                                               {"h", std::vector<Integers>{{1}, {}}}},
                                .soc = findSoc("Ascend310P3").value(),
                                .opType = "RowSum",
                                .irInstances = {1, 1},
                                .tilingCap = 8192};
        request.soc.cores = 7;
        request.soc.ubBytes = 65536;
        // What version 1 does not store of a chip is that of its family.
        Soc mine = findSoc("ascend910b").value();
        mine.name = "Mine";
        mine.cores = 20;
        mine.cubeCores = 10;
        mine.ubBytes = 130816;
        mine.ubBlockBytes = 16;
        mine.l1Bytes = 524288;
        mine.l2Bytes = 1048576;
        const tiling::Session expected{
            .folder = "/class/row_sum",
            .request = request,
            .pinned = tiling::Request{.inputs = {{{5, 3}, Dtype::Int32}}, .soc = mine},
            .chart = {{{Knob::Kind::Extent, 2}, 1, 131072, 2},
                      {tiling::Lines::By::Ub, {"64K", "128K"}},
                      {"blockDim", "rows"},
                      true,
                      true},
            .map = {{{Knob::Kind::Ub}, 16384, 262144, 1024},
                    {{Knob::Kind::Cores}, 1, 64, 1},
                    "workspace",
                    true},
            .view = "map"};
        QVERIFY(read(versionOneSession).value() == expected);
        QVERIFY(read(std::string("\xEF\xBB\xBF") + versionOneSession).value() == expected);
        QVERIFY(readChanged("\"view\"", "\"added\": [{}], \"view\"").value() == expected);
        QVERIFY(read(sessionText(expected, "/class/sessions/one.json")).value() == expected);
    }

    void namesAnOperatorNearbyRelatively()
    {
        const tiling::Session session = read(versionOneSession).value();
        VERIFY_CONTAINS(sessionText(session, "/class/s.json"), "\"operator\": \"row_sum\"");
        VERIFY_CONTAINS(sessionText(session, "/class/row_sum/s.json"), "\"operator\": \".\"");
        VERIFY_CONTAINS(sessionText(session, "/class/row_sum/a/b/s.json"), "\"../..\"");
        VERIFY_CONTAINS(sessionText(session, "/home/me/s.json"), "\"/class/row_sum\"");
        QCOMPARE(readChanged("../row_sum", "/ops/add")->folder, "/ops/add");
    }

    void errorsNameTheLineAndTheMember_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QByteArray>("error");
        const auto row = [](const char* from, const char* to, const char* error) {
            QTest::newRow(error) << QByteArray(from) << QByteArray(to) << QByteArray(error);
        };
        row("opwright-tiling-session", "other", "one.json is not a saved tiling session");
        row("\"version\": 1", "\"version\": 2", "one.json:3: version: this Opwright reads");
        row("int8", "int7", "one.json:8: case.inputs[1].dtype: unknown dtype");
        row("[[1], []]", "[[1], [\"x\"]]", "one.json:19: case.attrs[7].value[1][0]: \"x\" is not");
        row("\"cores\": 7", "\"cores\": 0", "one.json:22: case.cores: the core count");
        row("8192", "8.5", "one.json:26: case.tilingCap: 8.5 is not an integer");
        row("\"l2\"", "\"l3\"", "one.json:32: pinned.soc: the member 'l2' is missing");
        row("axis2=", "axis9=", "one.json:37: sweep.over: the shape has no axis 9");
        row("\"logY\": true", "\"logY\": 1", "one.json:38: sweep.logY: 1 is neither");
        row("\"map\": {", "\"other\": {", "one.json:1: the member 'map' is missing");
        row("\"view\": \"map\"", "\"view\": map", "line 40");
    }

    void errorsNameTheLineAndTheMember()
    {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        QFETCH(const QByteArray, error);
        const Result<tiling::Session> session = readChanged(from.constData(), to.constData());
        QVERIFY(!session);
        VERIFY_CONTAINS(session.error().message.text(), error.toStdString());
    }
};

OPWRIGHT_TEST(SessionFileTest)

} // namespace opwright::test

#include "session_file_test.moc"
