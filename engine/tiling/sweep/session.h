#pragma once

#include "tiling/sweep/spec.h"

namespace opwright::tiling {

struct ChartSettings
{
    Axis axis;
    Lines lines;
    /// One chart each.
    std::vector<std::string> measures;
    bool logX = false;
    bool logY = false;

    bool operator==(const ChartSettings&) const = default;
};

struct MapSettings
{
    Axis x;
    Axis y;
    std::string measure;
    bool logColours = false;

    bool operator==(const MapSettings&) const = default;
};

/// All that the explorer shows, apart from results.
struct Session
{
    /// The folder of a user's operator; empty for Cross.
    std::string folder;
    Request request;
    std::optional<Request> pinned;
    ChartSettings chart;
    MapSettings map;
    /// The name of the view in front, such as "sweep".
    std::string view = "sweep";

    SweepSpec chartSpec() const { return {request, {chart.axis}, chart.lines, chart.measures}; }
    SweepSpec mapSpec() const { return {request, {map.x, map.y}, {}, {map.measure}}; }
    /// The map where that is in front, or else the charts.
    SweepSpec shownSpec() const { return view == "map" ? mapSpec() : chartSpec(); }
    bool operator==(const Session&) const = default;
};

/// The range that a chart, or one side of a map, starts with.
Axis chartAxis(const Description& description, const Request& request, Knob knob);
Axis mapAxis(const Description& description, const Request& request, Knob knob);

/// Charts the longest axis of `request`, with a line for each dtype.
Session startingSession(const Description& description, const Request& request);
/// Moves to another case. A range that it has outgrown, or whose axis is gone, is replaced.
void moveToCase(Session& session, const Description& description, Request request);
/// The same for a shape. Its free axis keeps its extent if it can, and becomes the charted one.
void moveToShape(Session& session, const Description& description, ShapePattern pattern);

} // namespace opwright::tiling
