#include "benchmarks/benchmark.h"
#include "channel/source_verdict.h"

namespace opwright::bench {

OPWRIGHT_BENCHMARK(channelGrowsLinearly)
{
    const auto measure = [&](int functions) {
        std::string text;
        for (int index = 0; index < functions; ++index)
            text += formatted("#if MODE == {0}\n__global__ __aicore__ void k{0}(GM_ADDR x) // one\n"
                              "{{\n    AscendC::Add<half>(z, x, y, {0});\n}}\n#endif\n",
                              index);
        const Source source = makeSource("kernel.cpp", text);
        const channel::ChannelRequest request{.method = channel::Method::Api};
        double megabytes = 0;
        const double seconds = fastestOf(7, [&] {
            const double before = heapMegabytes();
            const channel::KernelSource kernel = channel::readKernelSource(source, request).value();
            const channel::Verdict verdict = channel::judgeSource(kernel, request).value();
            megabytes = heapMegabytes() - before;
        });
        return std::pair(seconds, megabytes);
    };
    const auto usual = measure(1000);
    const auto tenfold = measure(10000);
    report("channel of a kernel ten times as long, time", tenfold.first, usual.first, "s", 15);
    report("channel of a kernel ten times as long, memory", tenfold.second, usual.second, "MB", 15);
}

} // namespace opwright::bench
