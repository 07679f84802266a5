#include "harness.h"

#include <cxxabi.h>
#include <sys/mman.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace standin {
namespace {

const char* notedStruct = nullptr;

/// Zeroed bytes that end at an unmapped page, so that an overrun faults at its own line.
void* tilingBuffer(size_t capacity)
{
    constexpr size_t guardBytes = size_t{1} << 20;
    static char* const end = [] {
        void* room = mmap(nullptr, wire::maxTilingBytes + guardBytes, PROT_NONE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mprotect(room, wire::maxTilingBytes, PROT_READ | PROT_WRITE);
        return static_cast<char*>(room) + wire::maxTilingBytes;
    }();
    return std::memset(end - wire::padded(capacity), 0, wire::padded(capacity));
}

/// The name of the noted struct where it differs from the last one given, else nothing.
std::string changedStructName()
{
    static const char* given = nullptr;
    if (notedStruct == given)
        return {};
    given = notedStruct;
    const std::unique_ptr<char, void (*)(void*)> name(
        abi::__cxa_demangle(notedStruct, nullptr, nullptr, nullptr), std::free);
    return name ? name.get() : notedStruct;
}

/// An operator on one chip. As on a device, its compile info is made once for many cases.
class Session
{
public:
    bool open(gert::ComputeNodeInfo& node)
    {
        m_implementation = &implementationOf(node.type.c_str());
        // For an operator that uses a compile info without registering its type.
        static uint64_t blank[512];
        m_compileInfo = m_implementation->makeCompileInfo != nullptr
            ? m_implementation->makeCompileInfo()
            : nullptr;
        node.compileInfo = m_compileInfo ? m_compileInfo.get() : blank;
        gert::TilingParseContext context(node);
        return m_implementation->parse == nullptr
            || m_implementation->parse(&context) == ge::GRAPH_SUCCESS;
    }

    wire::Ending tile(const gert::ComputeNodeInfo& node, gert::TilingContext::Answer& answer) const
    {
        gert::TilingContext context(node, answer);
        if (m_implementation->tiling(&context) != ge::GRAPH_SUCCESS)
            return wire::Ending::Refused;
        return answer.tiling.size > answer.tiling.capacity ? wire::Ending::Overran
                                                           : wire::Ending::Tiled;
    }

private:
    const Implementation* m_implementation = nullptr;
    std::shared_ptr<void> m_compileInfo;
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
    Node node;
    Session session;
    bool opened = false;
    while (run.shared->current < run.cases.size()) {
        node.load(run.cases[run.shared->current]);
        if (node.settingChanged || !opened)
            opened = session.open(node.info);

        gert::TilingContext::Answer answer;
        answer.tiling = {tilingBuffer(node.tilingCap), node.tilingCap, 0};
        const wire::Ending ending =
            opened ? session.tile(node.info, answer) : wire::Ending::Refused;
        const wire::Outcome outcome{ending, answer.hasBlockDim, 0, answer.blockDim,
                                    answer.tilingKey};
        const size_t size = ending == wire::Ending::Tiled ? answer.tiling.size : 0;
        run.record(outcome, answer.workspaces,
                   std::min(answer.workspaceCount, answer.maxWorkspaces),
                   {static_cast<const char*>(answer.tiling.data), size}, changedStructName());
    }
}

} // namespace standin
