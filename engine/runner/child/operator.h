#pragma once

#include "build/build.h"
#include "build/build_spec.h"
#include "runner/child/definition.h"
#include "standin/protocol/outcome.h"

#include <map>
#include <mutex>

namespace opwright::runner {

class FaultReporter;
struct Outcome;
using standin::wire::Schedule;

enum class Logging : std::uint8_t { None, Errors, All };

/// An operator as built for one family of chips.
struct Program
{
    build::Build build;
    /// Empty exactly where the build has errors.
    std::vector<Definition> definitions;
    std::shared_ptr<FaultReporter> reporter;
    Purpose purpose = Purpose::Tiling;

    /// The first one for an empty `opType`.
    Result<const Definition*> definitionOf(const std::string& opType) const;
    /// Why the request cannot be put to this program, if it cannot.
    Result<> check(const Request& request) const;
};

/// An operator's folder. Each family is built when first asked for, and later changes on disk
/// need another `Operator`. Everything but `folder` runs the user's code. Safe between threads.
class Operator
{
public:
    /// For inference, a plan has only its `outputs`, log and faults.
    explicit Operator(const std::string& path, build::Options options = {},
                      Purpose purpose = Purpose::Tiling);

    const std::string& folder() const { return m_folder; }
    const build::Options& options() const { return m_options; }
    Purpose purpose() const { return m_purpose; }
    /// Fails where the folder holds no operator, or there is no compiler.
    Result<std::shared_ptr<const Program>> program(const std::string& family,
                                                   const Progress& progress) const;

    using Taker = std::function<void(std::size_t index, Plan plan, const Outcome& outcome)>;
    /// Gives each request's plan, without measures, to `take` in order. They may name any chips.
    Result<> run(std::span<const Request> requests, Logging logging, const Progress& progress,
                 const Taker& take, const Schedule& schedule = {}) const;
    Result<std::vector<Plan>> plans(std::span<const Request> requests, Logging logging,
                                    const Progress& progress, const Schedule& schedule = {}) const;

private:
    std::string m_folder;
    build::Options m_options;
    Purpose m_purpose;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, std::shared_ptr<const Program>> m_programs;
};

} // namespace opwright::runner
