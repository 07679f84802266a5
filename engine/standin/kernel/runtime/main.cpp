// usage: PROGRAM REPORTS < JOBS
#include "machine.h"
#include "signals.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace standin::device {
namespace {

bool writeAll(int file, const void* bytes, size_t size)
{
    for (const char* rest = static_cast<const char*>(bytes); size > 0;) {
        const ssize_t written = write(file, rest, size);
        if (written <= 0)
            return false;
        rest += written;
        size -= written;
    }
    return true;
}

std::string readInput()
{
    std::string bytes;
    char block[16384];
    for (ssize_t size = 0; (size = read(STDIN_FILENO, block, sizeof block)) > 0;)
        bytes.append(block, size);
    return bytes;
}

bool saveResults()
{
    return std::all_of(machine->regions.begin(), machine->regions.end(), [](const Region& region) {
        const std::string& path = region.spec().resultFile;
        return path.empty()
            || writeAll(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), region.data(),
                        region.bytes());
    });
}

/// What a kernel printed through the C library, if it included that, follows its other output.
void collectOutput(int file)
{
    std::fflush(stdout);
    std::string text(wire::maxLogBytes, '\0');
    text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
    machine->report.log += text;
}

/// In a process of its own, so that nothing of one job reaches the next.
[[noreturn]] void work(const Job& job, uint64_t index, int reports)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int output = memfd_create("log", 0);
    dup2(output, STDOUT_FILENO);
    machine = new Machine(job);
    guardRun();
    machine->run();
    collectOutput(output);
    wire::Writer writer;
    writer.value(index);
    passReport(Sender{writer}, machine->report);
    const bool saved = !machine->report.facts.finished || saveResults();
    _exit(saved && writeAll(reports, writer.bytes().data(), writer.bytes().size()) ? EXIT_SUCCESS
                                                                                   : EXIT_FAILURE);
}

} // namespace
} // namespace standin::device

int main(int argc, char** argv)
{
    using namespace standin::device;
    if (argc != 2)
        return EXIT_FAILURE;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prepareUnwinding();
    const std::string input = readInput();
    standin::wire::Reader jobs(input);
    const int reports = open(argv[1], O_WRONLY | O_CREAT | O_APPEND, 0600);
    for (uint64_t index = 0; !jobs.atEnd(); ++index) {
        Job job;
        passJob(Receiver{jobs}, job);
        const pid_t worker = fork();
        if (worker == 0)
            work(job, index, reports);
        if (worker < 0 || waitpid(worker, nullptr, 0) != worker)
            return EXIT_FAILURE;
    }
    // The kernel's destructors are no part of any job.
    _exit(EXIT_SUCCESS);
}
