#include "model/operator/unit_tests_model.h"

#include "core/files.h"
#include "model/common/strings.h"
#include "runner/test_text.h"
#include "tiling/case_text.h"

namespace opwright::model {

bool UnitTestsModel::Test::passes() const
{
    return obstacle.empty() && std::ranges::all_of(expectations, &runner::ExpectedField::same);
}

UnitTestsModel::UnitTestsModel(Activity& activity, const OperatorModel& operators,
                               Explorer& explorer, QObject* parent)
    : TableModel({tr("Result"), tr("Test"), tr("Case")}, parent)
    , m_operators(operators)
    , m_explorer(explorer)
    , m_job(activity, tr("Reading the unit tests"))
{
    connect(&explorer, &Explorer::functionChanged, this, &UnitTestsModel::follow);
    connect(&m_job, &Job::cancelled, this, [this] {
        m_function = nullptr;
        show({}, tr("Reading the tests was cancelled."));
    });
}

void UnitTestsModel::setActive(bool active)
{
    m_active = active;
    follow();
}

void UnitTestsModel::load(int row)
{
    m_chosenRow = row;
    m_explorer.setRequest(test(row).recorded.request);
    Q_EMIT changed();
}

int UnitTestsModel::loadedRow() const
{
    const auto isLoaded = [this](const Test& each) {
        return each.recorded.request == m_explorer.request();
    };
    // Two tests may have one case.
    if (m_chosenRow >= 0 && m_chosenRow < rowCount() && isLoaded(test(m_chosenRow)))
        return m_chosenRow;
    const auto found = std::ranges::find_if(m_found.tests, isLoaded);
    return found == m_found.tests.end() ? -1 : static_cast<int>(found - m_found.tests.begin());
}

Result<std::string> UnitTestsModel::caseAsTest() const
{
    const CaseResult& result = m_explorer.result();
    if (result.plan && !result.plan->fault.empty())
        return inputError(Message::tr("a test cannot expect this result: {}", result.plan->fault));
    const std::string neighbours =
        rowCount() == 0 ? "" : readFile(test(std::max(loadedRow(), 0)).recorded.file).value_or("");
    return result.plan.map([&](const tiling::Plan& plan) {
        return runner::unitTestText(m_explorer.description().name, result.request, plan,
                                    neighbours);
    });
}

Result<UnitTestsModel::Found> UnitTestsModel::find(runner::OperatorFunctionPtr function,
                                                   const QStringList& types,
                                                   const Progress& progress)
{
    Result<runner::TestCases> read =
        runner::readTestCases(function->target().folder(), function->target().options(), progress);
    if (!read)
        return Failure(read.error());
    Found found{.unread = std::move(read->unread)};
    for (runner::TestCase& recorded : read->cases) {
        tiling::Request& request = recorded.request;
        if (progress.cancelled()
            || (request.opType != function->description().name
                && types.contains(toQString(request.opType))))
            continue;
        request.opType = function->description().example.opType;
        const Result<tiling::Plan> plan = function->plan(request, progress);
        if (plan && function->lacksStructOf(*plan))
            function = runner::withStructOf(function, request, *plan);
        Test& test = found.tests.emplace_back(Test{std::move(recorded)});
        const Result<runner::Expectation> expected =
            runner::expectationFromJson(test.recorded.expect);
        if (plan && expected)
            test.expectations =
                runner::compareWithExpected(*expected, *plan, [&](const tiling::Plan& own) {
                    return function->dataFields(own);
                });
        else
            test.obstacle = plan ? expected.error().message : plan.error().message;
    }
    return found;
}

void UnitTestsModel::follow()
{
    const runner::OperatorFunctionPtr& function = m_operators.function();
    if (function && m_function && &function->target() == &m_function->target())
        return;
    m_job.cancel();
    m_function = m_active ? function : nullptr;
    show({}, tr("Reading the tests…"));
    if (!m_function)
        return;
    m_job.start(
        [function, types = m_operators.types()](const Progress& progress) {
            return find(function, types, progress);
        },
        [this](const Result<Found>& found) {
            if (!found)
                return show({}, toQString(found.error().message));
            const auto passing = std::ranges::count_if(found->tests, &Test::passes);
            show(*found,
                 found->tests.empty()
                     ? tr("This operator has no tiling test that can be read.")
                     : tr("%L1 of %L2 test cases give what they expect. Click one to load it.")
                           .arg(passing)
                           .arg(found->tests.size()));
        });
}

void UnitTestsModel::show(Found found, QString summary)
{
    beginResetModel();
    m_found = std::move(found);
    endResetModel();
    m_summary = std::move(summary);
    Q_EMIT changed();
}

QVariant UnitTestsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Test& own = test(index.row());
    QString text = toQString(index.column() == TestColumn ? own.recorded.test
                                                          : tiling::caseText(own.recorded.request));
    if (index.column() == ResultColumn && !own.obstacle.empty())
        text = tr("✗ Not run");
    else if (index.column() == ResultColumn && own.expectations.empty())
        text = tr("Expects nothing");
    else if (index.column() == ResultColumn)
        text = own.passes() ? tr("✓ Same") : tr("✗ Differs");
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

} // namespace opwright::model

#include "moc_unit_tests_model.cpp"
