#pragma once

#include "standin/host/definition.h"
#include "standin/protocol/outcome.h"

#include <atomic>

/// The program around an operator. A supervisor forks a worker, which runs case after case; if it
/// crashes or hangs, the supervisor records that for its case and forks another for the next.
///
/// After each case a `Checkpoint` puts back every global of the program, the harness's too. So what
/// must last from one case to the next is a member of something on the stack.
namespace standin {

constexpr size_t maxStackFrames = 48;

/// What a worker leaves for its supervisor, in memory that they share.
struct Shared
{
    /// The case that is running.
    std::atomic<size_t> current;
    /// The worker ended between two cases, by its own choice.
    bool retired;
    /// How far that case has come.
    bool inInference;
    bool outputsEmpty;
    /// How that case ended, where the worker knew before it died.
    wire::Ending ending;
    char detail[512];
    size_t frameCount;
    uint64_t frames[maxStackFrames];
    /// Outcomes that are not yet in the file.
    size_t pendingBytes;
    char pending[size_t{256} << 10];
};

struct Case
{
    std::string_view setting;
    std::string_view tensors;
};

struct Run
{
    std::vector<Case> cases;
    int outcomeFile = -1;
    /// What the operator prints lands here; -1 if nobody wants it.
    int logFile = -1;
    Shared* shared = nullptr;
    wire::Schedule schedule;
    mutable wire::Writer writer;

    /// Adds an outcome, with what has been printed since the last one.
    void record(const wire::Outcome& outcome, const uint64_t* numbers, size_t count,
                std::string_view tilingData, std::string_view detail, std::string_view outputs = {},
                std::string_view keyArguments = {}) const;
    void flush() const;
};

/// A case, turned into what the vendor's contexts show.
class Node
{
public:
    void load(const Case& source);
    /// Makes the next `load` read its setting, also if that is the one before.
    void forgetSetting() { m_setting = {}; }

    gert::ComputeNodeInfo info;
    size_t tilingCap = 0;
    bool inferOnly = false;
    /// Empty unless the case has these bytes in place of what the parse function gives.
    std::string_view compileInfo;
    /// One for each of `info.outputs`.
    std::vector<wire::TensorHeader> outputHeaders;

private:
    void loadSetting();
    void loadTensors(wire::Reader& reader, std::vector<gert::Tensor>& tensors);
    const void* loadAttribute(wire::Reader& reader);

    std::string_view m_setting;
    /// The bytes of each input that is a constant, and their slack.
    std::vector<std::string> m_constants;
    std::list<std::vector<gert::ContinuousVector>> m_rows;
    std::list<gert::ContinuousVector> m_lists;
};

/// From the bytes of its extents. Those past its rank become 0.
void loadShape(std::string_view extents, gert::Shape& shape);
fe::PlatFormInfos& currentChip();
/// What `GET_TPL_TILING_KEY` made `key` of. They are kept only while every line is logged.
std::string_view argumentsOfKey(uint64_t key);
/// Ends the process if it cannot.
void writeFully(int file, std::string_view bytes);

/// Loads the unwinder, which a signal handler must not do.
void prepareStackTraces();
/// Makes a crash, an uncaught exception or `missing` leave its cause and its stack in `shared`.
void watchForFaults(Shared& shared);
/// Runs the cases from `shared->current` on, until one leaves what cannot be put back.
void work(const Run& run);
void supervise(const Run& run);

/// Makes every definition, which also registers the tiling functions of the older style.
std::map<std::string, ops::OpDef*> makeDefinitions();
/// The definition of each operator type, as it is on `family`.
void describe(wire::Writer& writer, std::string_view family);

} // namespace standin
