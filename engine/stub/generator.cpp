#include "stub/generator.h"

#include "core/text.h"

namespace opwright::stub {
namespace {

/// Writes the parts that both kinds of stub are made of.
class StubWriter
{
public:
    explicit StubWriter(const StubRequest& request)
        : m_name(request.name)
    {
        std::vector<std::string> names;
        std::vector<std::string> parameters;
        for (std::int64_t index = 0; index < request.arguments; ++index) {
            names.push_back(formatted("arg{}", index));
            parameters.push_back(formatted("__gm__ {}* __restrict__ arg{}", request.type, index));
        }
        m_parameters = joined(parameters, ", ");
        m_arguments = joined(names, ", ");
        m_sum = joined(names, " + (uint64_t)");
        write("#ifndef __aicore__\n#define __aicore__ [aicore]\n#endif");
    }

    Range write(std::string_view lines)
    {
        const Range range{m_code.size(), m_code.size() + lines.size()};
        m_code.append(lines).push_back('\n');
        return range;
    }

    std::string call(const std::string& worker) const
    {
        return formatted("{} ( {} );", worker, m_arguments);
    }

    void openEntry()
    {
        write(formatted("extern \"C\" __global__ __aicore__ void {} ( {} )\n{{", m_name,
                        m_parameters));
    }

    Range declare(const std::string& worker) { return write(signature(worker) + ";"); }

    /// A placeholder that only mentions each argument.
    Range define(const std::string& worker)
    {
        return write(formatted("{0}\n{{\nuint64_t __x = (uint64_t){1};\n{2}{2}{2}}}",
                               signature(worker), m_sum, "__asm__ (\"NOP\");\n"));
    }

    std::string take() { return std::move(m_code); }

private:
    std::string signature(const std::string& worker) const
    {
        return formatted("extern \"C\" __attribute__((noinline)) __aicore__ void {} ( {} )", worker,
                         m_parameters);
    }

    std::string m_name;
    std::string m_parameters;
    std::string m_arguments;
    std::string m_sum;
    std::string m_code;
};

Stub batchStub(const StubRequest& request)
{
    const std::string worker = request.name + "_percore";
    StubWriter writer(request);
    writer.declare(worker);
    writer.openEntry();
    writer.write(writer.call(worker) + "\n}");
    writer.define(worker);
    return {writer.take(), {}};
}

Stub multicoreStub(const StubRequest& request)
{
    const auto worker = [&](std::size_t block) {
        return formatted("{}_blk{:02}", request.name, block);
    };
    std::vector<StubBlock> blocks(static_cast<std::size_t>(request.blocks));
    StubWriter writer(request);
    for (std::size_t block = 0; block < blocks.size(); ++block)
        blocks[block].declaration = writer.declare(worker(block));
    writer.openEntry();
    writer.write("    switch(block_idx) {");
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        blocks[block].caseLine = writer.write(
            formatted("        case {}: {} break;", block, writer.call(worker(block))));
    }
    writer.write("        default: break;\n    }\n}");
    for (std::size_t block = 0; block < blocks.size(); ++block)
        blocks[block].function = writer.define(worker(block));
    return {writer.take(), std::move(blocks)};
}

} // namespace

std::optional<std::size_t> Stub::blockAt(std::size_t offset) const
{
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const StubBlock& block = blocks[index];
        for (const Range& range : {block.declaration, block.caseLine, block.function}) {
            if (range.contains(offset) || range.end == offset)
                return index;
        }
    }
    return std::nullopt;
}

Result<Stub> generateStub(const StubRequest& request)
{
    for (const FieldProblem& problem : checkRequest(request)) {
        if (problem.severity == Severity::Error)
            return usageError(problem.message);
    }
    return request.kind == StubKind::Batch ? batchStub(request) : multicoreStub(request);
}

} // namespace opwright::stub
