#include "channel/source_verdict.h"
#include "tests/benchmarks/benchmark.h"

namespace opwright::bench {

OPWRIGHT_BENCHMARK(channelGrowsLinearly)
{
    const auto kernelOf = [](int functions) {
        std::string text;
        for (int index = 0; index < functions; ++index)
            text += formatted("#if MODE == {0}\n__global__ __aicore__ void k{0}(GM_ADDR x) // one\n"
                              "{{\n    AscendC::Add<half>(z, x, y, {0});\n}}\n#endif\n",
                              index);
        return makeSource("kernel.cpp", text);
    };
    reportGrowth("channel of a kernel", 1000, kernelOf, [](const Source& source) {
        const channel::ChannelRequest request{.method = channel::Method::Api};
        channel::KernelSource kernel = channel::readKernelSource(source, request).value();
        channel::Verdict verdict = channel::judgeSource(kernel, request).value();
        return std::pair(std::move(kernel), std::move(verdict));
    });
}

} // namespace opwright::bench
