#include "build/source_record.h"

#include "build/cache.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"

#include <sys/stat.h>

#include <ctime>

namespace opwright::build {
namespace {

using Time = SourceRecord::Time;

Time timeOf(const timespec& time)
{
    return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec);
}

struct FileStates
{
    Digest digest;
    /// Of the last change. It is the end of time where a file that was read is gone.
    Time latest{};

    bool add(const std::string& path)
    {
        struct stat status = {};
        if (::stat(path.c_str(), &status) != 0 || S_ISDIR(status.st_mode))
            return false;
        const Time changed = timeOf(status.st_ctim);
        digest.add(formatted("{} {} {} {} {}", path, status.st_ino, status.st_size,
                             timeOf(status.st_mtim).count(), changed.count()));
        // Some file systems count in steps of up to two seconds.
        latest =
            std::max(latest, changed + std::chrono::seconds(status.st_ctim.tv_nsec == 0 ? 2 : 0));
        return true;
    }
};

FileStates statesOf(const SourceRecord& record)
{
    FileStates states;
    std::set<std::string> folders = record.folders;
    for (const std::string& file : record.files) {
        if (!states.add(file))
            states.latest = Time::max();
        folders.emplace(folderOf(file));
    }
    for (const std::string& folder : folders) {
        std::string path = folder + '/';
        for (const std::string& name : record.includeNames)
            states.add(path.replace(folder.size() + 1, path.npos, name));
    }
    return states;
}

} // namespace

Time SourceRecord::now()
{
    timespec time{};
    ::clock_gettime(CLOCK_REALTIME_COARSE, &time);
    return timeOf(time);
}

bool SourceRecord::storeIfUnchangedSince(Time start, const std::string& path) const
{
    const FileStates states = statesOf(*this);
    if (states.latest >= start)
        return false;
    // Each entry ends with a zero byte, and each list with an empty entry.
    std::string bytes = states.digest.text() + '\0' + object + '\0';
    for (const std::set<std::string>* list : {&files, &includeNames, &folders}) {
        for (const std::string& entry : *list)
            bytes.append(entry).push_back('\0');
        bytes.push_back('\0');
    }
    return writeFile(path, bytes).has_value();
}

std::optional<SourceRecord> SourceRecord::load(const std::string& path)
{
    const std::string bytes = readFile(path).value_or("");
    const std::vector<std::string_view> entries = split(bytes, '\0');
    if (entries.size() < 2)
        return std::nullopt;
    SourceRecord record{.object = std::string(entries[1])};
    std::size_t next = 2;
    for (std::set<std::string>* list : {&record.files, &record.includeNames, &record.folders}) {
        for (; next < entries.size() && !entries[next].empty(); ++next)
            list->emplace(entries[next]);
        ++next;
    }
    if (statesOf(record).digest.text() != entries[0])
        return std::nullopt;
    return record;
}

} // namespace opwright::build
