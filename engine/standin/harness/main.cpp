// usage: PROGRAM describe OUTPUT FAMILY
//        PROGRAM run OUTPUT CASES LOG_LEVEL SECONDS_PER_CASE PATIENT_HANGS CASES_PER_LIFE
#include "harness.h"
#include "heap.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace standin {
namespace {

/// Runs before the operator's own constructors, so that the limits bind those too.
[[gnu::constructor(101)]] void limitResources()
{
    const auto limit = [](auto resource, rlim_t amount) {
        const rlimit both{amount, amount};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_AS, wire::maxMemoryBytes);
    limit(RLIMIT_FSIZE, wire::maxMemoryBytes);
    limit(RLIMIT_CORE, 0);
}

std::vector<Case> mapCases(const char* path)
{
    const int file = open(path, O_RDONLY);
    const auto size = static_cast<size_t>(lseek(file, 0, SEEK_END));
    // Writable, since operators cast the const away from attributes; private, so that is all.
    const void* bytes = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    std::vector<Case> cases;
    if (bytes == MAP_FAILED)
        return cases;
    for (wire::Reader reader({static_cast<const char*>(bytes), size}); !reader.atEnd();) {
        const std::string_view setting = reader.text();
        cases.push_back({setting.empty() ? cases.back().setting : setting, reader.text()});
    }
    return cases;
}

/// Sends whatever the operator prints, and its log, to one place. Returns that, or -1.
int captureOutput()
{
    const bool wanted = logThreshold != LogLevel::Silent;
    const int file = wanted ? memfd_create("log", 0) : open("/dev/null", O_WRONLY);
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    return wanted ? file : -1;
}

} // namespace
} // namespace standin

int main(int argc, char** argv)
{
    using namespace standin;
    if (argc != 4 && argc != 8)
        return EXIT_FAILURE;
    Run run;
    run.outcomeFile = open(argv[2], O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (std::string_view(argv[1]) == "describe") {
        wire::Writer writer;
        describe(writer, argv[3]);
        writeFully(run.outcomeFile, writer.bytes());
    } else {
        makeDefinitions();
        const heap::Use use(heap::Use::Owner::Harness);
        run.cases = mapCases(argv[3]);
        logThreshold = static_cast<LogLevel>(std::atoi(argv[4]));
        run.logFile = captureOutput();
        run.shared = new (mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Shared;
        run.schedule = {std::atof(argv[5]), std::strtoul(argv[6], nullptr, 10),
                        std::strtoul(argv[7], nullptr, 10)};
        supervise(run);
    }
    // The operator's destructors are no part of any case.
    _exit(EXIT_SUCCESS);
}
