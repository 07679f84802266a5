#include "harness.h"

#include <unistd.h>

#include <cstdlib>

namespace standin {
namespace {

/// The end of what was printed, which is nearest to a fault. Empties the file.
std::string takeLog(int file)
{
    const off_t size = file < 0 ? 0 : lseek(file, 0, SEEK_CUR);
    if (size <= 0)
        return {};
    std::string text(std::min(static_cast<size_t>(size), wire::maxLogBytes), '\0');
    const bool taken =
        pread(file, text.data(), text.size(), size - static_cast<off_t>(text.size())) > 0
        && ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0;
    return taken ? text : std::string();
}

} // namespace

void writeFully(int file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(file, bytes.data(), bytes.size());
        if (count <= 0)
            _exit(EXIT_FAILURE);
        bytes.remove_prefix(static_cast<size_t>(count));
    }
}

void Run::record(const wire::Outcome& outcome, const uint64_t* numbers, size_t count,
                 std::string_view tilingData, std::string_view detail, std::string_view outputs,
                 std::string_view keyArguments) const
{
    writer.clear();
    writer.value(outcome);
    writer.list(numbers, count);
    writer.text(tilingData);
    writer.text(detail);
    writer.text(takeLog(logFile));
    writer.text(outputs);
    writer.text(keyArguments);

    const std::string_view bytes = writer.bytes();
    if (bytes.size() <= sizeof shared->pending - shared->pendingBytes) {
        shared->pendingBytes += bytes.copy(shared->pending + shared->pendingBytes, bytes.size());
    } else {
        flush();
        writeFully(outcomeFile, bytes);
    }
    shared->current.store(shared->current + 1, std::memory_order_release);
}

void Run::flush() const
{
    writeFully(outcomeFile, {shared->pending, shared->pendingBytes});
    shared->pendingBytes = 0;
}

} // namespace standin
