#include "checkpoint.h"
#include "harness.h"
#include "heap.h"
#include "inference.h"

#include <cxxabi.h>
#include <sys/mman.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <optional>

namespace standin {
namespace {

const char* notedStruct = nullptr;

/// Zeroed bytes that end at an unmapped page, so that an overrun faults at its own line.
class TilingBuffer
{
public:
    TilingBuffer()
    {
        constexpr size_t guardBytes = size_t{1} << 20;
        void* room = mmap(nullptr, wire::maxTilingBytes + guardBytes, PROT_NONE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mprotect(room, wire::maxTilingBytes, PROT_READ | PROT_WRITE);
        m_end = static_cast<char*>(room) + wire::maxTilingBytes;
    }

    void* fresh(size_t capacity) const
    {
        return std::memset(m_end - wire::padded(capacity), 0, wire::padded(capacity));
    }

private:
    char* m_end;
};

/// The name of each case's struct where it differs from the last one given, else nothing.
class StructNames
{
public:
    std::string_view next(const char* mangled)
    {
        if (m_given == mangled)
            return {};
        m_given = mangled;
        if (mangled == nullptr)
            return wire::noStruct;
        char* name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
        m_name = name != nullptr ? name : mangled;
        std::free(name);
        return m_name;
    }

private:
    std::optional<const char*> m_given;
    std::string m_name;
};

/// So that a local which the operator never sets holds nothing of an earlier case.
[[gnu::noinline]] void clearStack(size_t bytes)
{
    void* room = std::memset(__builtin_alloca(bytes), 0, bytes);
    asm volatile("" : : "r"(room) : "memory");
}

bool areAllEmpty(const std::vector<gert::Tensor>& tensors)
{
    return !tensors.empty()
        && std::all_of(tensors.begin(), tensors.end(), [](const gert::Tensor& tensor) {
               const gert::Shape& shape = tensor.GetStorageShape();
               return std::count(&shape[0], &shape[0] + shape.GetDimNum(), 0) > 0;
           });
}

/// An operator on one chip. As on a device, its compile info is made once for many cases.
class Session
{
public:
    bool open(Node& given)
    {
        gert::ComputeNodeInfo& node = given.info;
        m_implementation = &implementationOf(node.type.c_str());
        node.compileInfo = std::memset(m_blank, 0, sizeof m_blank);
        if (given.compileInfo.copy(m_blank, sizeof m_blank) > 0 || given.inferOnly)
            return true;
        const heap::Use use(heap::Use::Owner::Operator);
        // The checkpoint frees it.
        if (m_implementation->makeCompileInfo != nullptr)
            node.compileInfo =
                (new std::shared_ptr<void>(m_implementation->makeCompileInfo()))->get();
        gert::TilingParseContext context(node);
        return m_implementation->parse == nullptr
            || m_implementation->parse(&context) == ge::GRAPH_SUCCESS;
    }

    const Implementation& implementation() const { return *m_implementation; }

    wire::Ending tile(const gert::ComputeNodeInfo& node, gert::TilingContext::Answer& answer,
                      size_t stackBytes) const
    {
        gert::TilingContext context(node, answer);
        const heap::Use use(heap::Use::Owner::Operator);
        clearStack(stackBytes);
        if (m_implementation->tiling(&context) != ge::GRAPH_SUCCESS)
            return wire::Ending::Refused;
        return answer.tiling.size > answer.tiling.capacity ? wire::Ending::Overran
                                                           : wire::Ending::Tiled;
    }

private:
    const Implementation* m_implementation = nullptr;
    /// For an operator that uses a compile info without registering its type, or is given one.
    alignas(16) char m_blank[wire::maxCompileInfoBytes] = {};
};

class Worker
{
public:
    explicit Worker(const Run& run)
        : m_run(run)
        , m_stackBytes(run.cases.size() > longRun ? longRunStackBytes : usualStackBytes)
    {
    }

    void runCase(size_t index)
    {
        const Case& source = m_run.cases[index];
        const size_t life = m_run.schedule.casesPerLife;
        // Where there is a log, each case is to have the lines of the parse function.
        const bool reopen =
            !m_opened || source.setting.data() != m_setting || (life == 1 && m_run.logFile >= 0);
        const bool restart = life == 1 ? reopen : index % life == 0;
        m_setting = source.setting.data();
        if (restart) {
            m_checkpoint.returnToStart();
            m_node.forgetSetting();
        }
        m_node.load(source);
        m_run.shared->inInference = false;
        m_run.shared->outputsEmpty = false;
        if (restart || reopen) {
            m_opened = m_session.open(m_node);
            if (life == 1)
                m_checkpoint.mark(source.setting);
        }
        if (inferAndGoOn())
            tileAndRecord();
        if (life == 1)
            m_checkpoint.returnToMark();
    }

private:
    static constexpr size_t longRun = 4096;
    static constexpr size_t usualStackBytes = size_t{64} << 10;
    static constexpr size_t longRunStackBytes = size_t{2} << 10;

    /// False where that has ended the case.
    bool inferAndGoOn()
    {
        Shared& shared = *m_run.shared;
        shared.inInference = true;
        const bool inferred = m_inference.run(m_session.implementation(), m_node);
        if (!inferred || m_node.inferOnly) {
            wire::Outcome outcome{};
            outcome.ending = inferred ? wire::Ending::Tiled : wire::Ending::Refused;
            outcome.inInference = true;
            m_run.record(outcome, nullptr, 0, {}, {}, m_inference.outputs());
            return false;
        }
        shared.inInference = false;
        shared.outputsEmpty = areAllEmpty(m_node.info.outputs);
        return true;
    }

    void tileAndRecord()
    {
        gert::TilingContext::Answer answer;
        answer.tiling = {m_buffer.fresh(m_node.tilingCap), m_node.tilingCap, 0};
        notedStruct = nullptr;
        const wire::Ending ending =
            m_opened ? m_session.tile(m_node.info, answer, m_stackBytes) : wire::Ending::Refused;
        const wire::Outcome outcome{
            ending, answer.hasBlockDim, false,           m_run.shared->outputsEmpty,
            0,      answer.blockDim,    answer.tilingKey};
        const bool tiled = ending == wire::Ending::Tiled;
        m_run.record(outcome, answer.workspaces,
                     std::min(answer.workspaceCount, answer.maxWorkspaces),
                     {static_cast<const char*>(answer.tiling.data), tiled ? answer.tiling.size : 0},
                     tiled ? m_names.next(notedStruct) : std::string_view(), m_inference.outputs(),
                     argumentsOfKey(answer.tilingKey));
    }

    const Run& m_run;
    size_t m_stackBytes;
    TilingBuffer m_buffer;
    StructNames m_names;
    Node m_node;
    Session m_session;
    Inference m_inference;
    const char* m_setting = nullptr;
    bool m_opened = false;
    Checkpoint m_checkpoint;
};

} // namespace

void noteTilingStruct(const char* mangledName)
{
    notedStruct = mangledName;
}

void log(LogLevel level, const char* file, int line, const char* format, ...)
{
    static const char* const levels[] = {"debug", "info", "warning", "error"};
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    std::vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char* slash = std::strrchr(file, '/');
    std::printf("%s:%d: %s: %s\n", slash != nullptr ? slash + 1 : file, line,
                levels[static_cast<int>(level)], text);
}

void work(const Run& run)
{
    Worker worker(run);
    for (size_t index = run.shared->current; index < run.cases.size(); ++index) {
        worker.runCase(index);
        if (!heap::holdsEverything() && (index + 1) % run.schedule.casesPerLife == 0)
            return;
    }
}

} // namespace standin
