#pragma once

#include "model/tiling/case_model.h"
#include "model/tiling/sweep_model.h"
#include "tiling/case_options.h"
#include "tiling/sweep/session.h"

namespace opwright::model {

/// The state of one tiling explorer: a function, the case and charts that the user has set up,
/// and their results. It knows the function only through its interface, and starts on the built-in
/// one.
class Explorer : public QObject
{
    Q_OBJECT

public:
    explicit Explorer(Activity& activity, QObject* parent = nullptr);

    const tiling::FunctionPtr& function() const { return m_function; }
    const tiling::Description& description() const { return m_function->description(); }
    const tiling::Session& session() const { return m_session; }
    const tiling::Request& request() const { return m_session.request; }

    /// Of the current case. With a slow function it lags until `planChanged`, which comes once for
    /// the tiling function and once more for the kernel.
    const CaseResult& result() const { return m_current.result(); }
    const Result<tiling::Plan>& plan() const { return result().plan; }
    /// The pinned case, with the numbers that it had when it was pinned; or else the current case
    /// in the build before this one. Null where there is neither.
    const CaseResult* reference() const;

    SweepModel& chart() { return m_chart; }
    /// Drawn faintly behind `chart`: the pinned case along the same axis, or else the former build.
    SweepModel& ghost() { return m_ghost; }
    SweepModel& map() { return m_map; }

    /// The presets, and after them the chips that were loaded from platform files or sessions.
    const std::vector<Soc>& socs() const { return m_socs; }

    /// `former` is the build that `function` replaces. Without one, all results go at once.
    void setFunction(tiling::FunctionPtr function, tiling::Session session,
                     tiling::FunctionPtr former = nullptr);
    /// The same build with further measures after its own. Nothing else changes.
    void extendFunction(tiling::FunctionPtr function);
    void setSession(tiling::Session session);
    void setRequest(tiling::Request request);
    void setChart(tiling::ChartSettings chart);
    void setMap(tiling::MapSettings map);
    void setView(const QString& view);

    /// These take what a user typed, and change nothing where that is wrong.
    Result<> edit(const tiling::CaseOptions& options);
    /// A letter, as in `Nx3x1024`, makes its axis the swept one.
    Result<> editShape(std::string_view text);
    void turn(tiling::Knob knob, std::int64_t value);
    /// Charts along `knob`, over a range around its value.
    void chartAlong(tiling::Knob knob);
    /// The same for one side of the map. If the other side has that knob, the two change places.
    void mapAlong(tiling::Axis tiling::MapSettings::* side, tiling::Knob knob);
    /// Moves the current case by whole steps of `axis`.
    void stepAlong(tiling::Axis axis, int steps);
    /// Changes nothing where one of the lines cannot be drawn.
    Result<> setLines(tiling::Lines lines);
    void toggleMeasure(const std::string& key);

    void setPinned(bool pinned);
    void swapWithPinned();

Q_SIGNALS:
    /// Before the `sessionChanged` that goes with it.
    void functionChanged();
    void sessionChanged();
    void planChanged();

private:
    void adopt(tiling::Session session);
    void followPin();
    tiling::SweepSpec ghostSpec() const;

    tiling::FunctionPtr m_function;
    tiling::FunctionPtr m_former;
    tiling::Session m_session;
    std::vector<Soc> m_socs = knownSocs();
    CaseModel m_current;
    CaseModel m_pinned;
    CaseResult m_formerResult;
    SweepModel m_chart;
    SweepModel m_ghost;
    SweepModel m_map;
    /// Each key press in a shape starts from the session before the first, since the half-typed
    /// shapes on the way would lose the swept axis and the links between tensors.
    struct
    {
        tiling::Session start;
        tiling::Session reached;
    } m_typing;
};

} // namespace opwright::model
