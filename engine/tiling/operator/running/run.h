#pragma once

#include "core/process.h"
#include "core/temp_folder.h"
#include "tiling/operator/running/definition.h"
#include "tiling/operator/running/wire.h"

#include <functional>

namespace opwright::tiling::user {

/// Of processor time. A case that takes longer has hung.
inline constexpr double secondsPerCase = 2;
/// For the constructors of the operator's globals and of its definition.
inline constexpr std::chrono::seconds startTimeLimit{20};

/// The request's `irInstances`; without them one each, and the surplus for the first dynamic port.
std::vector<std::uint32_t> tensorsPerInput(const Request& request, const std::vector<Port>& ports);
/// The `ge::Format` of "NCHW", "FORMAT_NCHW" or "0".
Result<std::uint32_t> formatNumber(std::string_view name);

/// Cases in the form that the harness reads.
class CaseList
{
public:
    /// `definition` supplies the attributes that a request leaves out, and tells which tensors
    /// belong to a dynamic input.
    Result<> add(const Request& request, const Definition& definition);
    /// Cheaper, for a request in which nothing but shapes has changed since the last one.
    Result<> addReshaped(const Request& request);

    /// Makes room for `count` cases like those so far.
    void reserve(std::size_t count) { m_all.reserve(bytes().size() / m_size * count); }

    std::size_t size() const { return m_size; }
    std::string_view bytes() const { return m_all.bytes(); }

private:
    Result<> addTensors(const Request& request, std::string_view setting);

    wire::Writer m_all;
    wire::Writer m_part;
    std::string m_setting;
    std::size_t m_size = 0;
};

/// How one case ended. The views last as long as the call that it is given to.
struct Outcome : wire::Outcome
{
    /// Its workspace sizes or, after a fault, the addresses on its stack.
    std::vector<std::uint64_t> numbers;
    std::string_view tilingData;
    /// The qualified name of the tiling struct, where known.
    std::string_view structName;
    /// See `wire::Ending`.
    std::string_view detail;
    std::string_view log;

    bool returned() const { return ending <= wire::Ending::Overran; }
};

/// Runs the cases in a child process, and hands over their outcomes in order.
Result<> runCases(const std::string& program, const CaseList& cases, standin::LogLevel logLevel,
                  const Progress& progress,
                  const std::function<void(std::size_t, const Outcome&)>& take);

/// Runs `program` in `folder`, and returns what it wrote.
Result<std::string> runHarness(const std::string& program, const std::string& mode,
                               const TempFolder& folder, const std::vector<std::string>& arguments,
                               ProcessOptions options);

/// As in "SIGSEGV".
std::string signalName(int number);

} // namespace opwright::tiling::user
