#include "check/check.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <algorithm>
#include <random>

namespace opwright::test {

/// Makes one contradicting edit at a time to the example operators.
class ContradictionsTest : public QObject
{
    Q_OBJECT

    /// Any match of `pattern` may become any of `replacements`, and one of `rules` must then speak.
    struct Kind
    {
        const char* pattern;
        std::vector<const char*> replacements;
        std::vector<std::string> rules;
    };

    struct Site
    {
        Source file;
        QRegularExpressionMatch match;
    };

    static std::vector<Kind> kinds()
    {
        return {
            {"ge::DT_FLOAT\\w*, |ge::FORMAT_ND, ", {"", "&&"}, {"ragged-lists"}},
            {"(?<=\\{)ge::DT_\\w+", {"ge::DT_INT64", "ge::DT_BF16"}, {"undeclared-combination"}},
            {"(?<=\\{)ge::(DT|FORMAT)_\\w+", {"&x", "&_"}, {"misspelt-type"}},
            {"(?<=AddConfig\\(\")\\w+", {"&x", "&2", "Ascend910B"}, {"misspelt-chip"}},
            {"\\bInput(?=\\(\")", {"Output"}, {"port-mismatch"}},
            {"(?<=put\\(\")\\w+", {"&2", "other"}, {"port-mismatch"}},
            {"(?<=ParamType\\()REQUIRED", {"OPTIONAL", "DYNAMIC"}, {"port-mismatch"}},
            {"(?<=Attr\\(\")\\w+", {"&s", "other"}, {"attribute-mismatch"}},
            {"(?<=\\.)Float(?=\\()", {"Int", "Bool"}, {"attribute-mismatch"}},
            {"(?m)^.*(SetInferShape|IMPL_OP_INFERSHAPE)", {"// &"}, {"no-shape-inference"}},
            {"(?m)(?<=^\\[)\\w+", {"&V2"}, {"operator-type-mismatch", "section-name"}},
            {"(?<=\\.dtype=)\\w+", {"int8", "bool"}, {"undeclared-combination"}},
            {"(?<=GetInputShape\\()\\d|(?<=GetInputDesc\\()\\d", {"2", "7"}, {"port-index"}},
            {"(?<=GetOutputShape\\()\\d", {"1", "3"}, {"port-index"}},
            {"(?<=GetFloat\\()\\d", {"1", "2"}, {"attribute-index"}},
            {"GetFloat", {"GetInt", "GetBool"}, {"attribute-read-type"}},
            {"(?m)^.*tiling->(scale|rows) = .*$", {""}, {"field-never-set"}},
            {"(?<=void add_bias\\(|void row_sum\\()GM_ADDR x, ",
             {"", "&GM_ADDR z, "},
             {"entry-arguments"}},
            {"(?<=void add_bias\\()GM_ADDR x, GM_ADDR bias",
             {"GM_ADDR bias, GM_ADDR x"},
             {"entry-order"}},
            {"\\bDTYPE_X\\b", {"DTYPE_Z", "DTYPE_INPUT"}, {"dtype-macro"}},
        };
    }

    static std::vector<Site> sitesOf(const Kind& kind, const tree::Operator& target)
    {
        const QRegularExpression pattern(QString::fromUtf8(kind.pattern));
        std::vector<Site> sites;
        for (const tree::OperatorFile& file : target.files) {
            if (file.part == tree::Part::Tests || file.part == tree::Part::Other)
                continue;
            const Source source = readSource(file.path).value();
            for (const auto& match : pattern.globalMatch(
                     QString::fromLatin1(source->bytes().data(), std::ssize(source->bytes()))))
                sites.push_back({source, match});
        }
        return sites;
    }

    /// An `&` stands for what was there.
    static Source edited(const Site& site, const char* replacement)
    {
        const Range range{static_cast<std::size_t>(site.match.capturedStart()),
                          static_cast<std::size_t>(site.match.capturedEnd())};
        const Edit edit{
            range,
            QByteArray(replacement).replace('&', site.match.captured().toLatin1()).toStdString()};
        return makeSource(site.file->path(), applyEdits(site.file->bytes(), {&edit, 1}));
    }

    static bool fails(const Diagnostic& finding) { return finding.severity != Severity::Note; }

private Q_SLOTS:
    void eachIsFound()
    {
        std::vector<tree::Operator> targets;
        for (const char* name : {"resources/examples/add_bias", "resources/examples/row_sum"}) {
            targets.push_back(tree::operatorsAt(projectFile(name)).value().front());
            QVERIFY2(std::ranges::none_of(check::checkOperator(targets.back()), fails), name);
        }
        std::mt19937 random(16);
        for (const Kind& kind : kinds()) {
            int tried = 0;
            for (const tree::Operator& target : targets) {
                std::vector<Site> sites = sitesOf(kind, target);
                std::ranges::shuffle(sites, random);
                sites.resize(std::min<std::size_t>(sites.size(), 4));
                for (const Site& site : sites) {
                    const Source text =
                        edited(site, kind.replacements[random() % kind.replacements.size()]);
                    tree::Snapshot snapshot;
                    snapshot.overlay(text);
                    const auto speaks = [&](const Diagnostic& finding) {
                        return fails(finding) && std::ranges::count(kind.rules, finding.rule) > 0;
                    };
                    QVERIFY2(std::ranges::any_of(check::checkOperator(target, snapshot), speaks),
                             formatted("no {} for:\n{}", kind.rules[0], text->bytes()).c_str());
                    ++tried;
                }
            }
            QVERIFY2(tried > 0, kind.pattern);
        }
    }
};
OPWRIGHT_TEST(ContradictionsTest)

} // namespace opwright::test

#include "contradictions_test.moc"
