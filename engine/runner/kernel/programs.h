#pragma once

#include "runner/child/operator.h"
#include "runner/kernel/places.h"
#include "runner/kernel/source/recipe.h"

#include <atomic>
#include <set>

namespace opwright::runner {

/// A kernel as built for one chip, tiling key and set of dtypes.
struct KernelProgram
{
    /// Empty where `refusal` says why there is none.
    std::string path;
    std::optional<Diagnostic> refusal;
    RelatedPlace entry;
    std::shared_ptr<const Places> places;
    /// Whether the vendor's build lets the compiler order some of the pipes.
    bool autoSync = true;
};

/// What tells one program of an operator from another.
struct KernelVariant
{
    const Program* host = nullptr;
    const Definition* definition = nullptr;
    Soc soc;
    std::vector<BoundPort> ports;
    std::uint64_t key = 0;
    /// It is slower, so other chips than the 950 get it only once a kernel turns out to need it.
    bool followsPointers = false;

    std::string identity() const;
};

/// Builds each program once, when it is first asked for. Safe between threads.
class KernelPrograms
{
public:
    using Built = Result<std::shared_ptr<const KernelProgram>>;

    explicit KernelPrograms(const Operator& host)
        : m_host(host)
    {
    }

    Built programFor(const KernelVariant& variant, const Progress& progress);
    std::vector<std::string> files() const;

private:
    /// Makes the value of each key once, while others who ask for it wait. A failure is not kept.
    template <class T>
    class Once
    {
    public:
        using Value = Result<std::shared_ptr<const T>>;

        Value get(const std::string& key, const std::function<Value()>& make)
        {
            std::unique_lock all(m_mutex);
            Entry& entry = m_entries[key];
            all.unlock();
            const std::scoped_lock one(entry.mutex);
            if (!entry.value)
                entry.value = make();
            return entry.value;
        }

    private:
        struct Entry
        {
            std::mutex mutex;
            Value value = Failure(Error());
        };

        std::mutex m_mutex;
        std::map<std::string, Entry> m_entries;
    };

    /// Null where the operator has no kernel for the chip.
    Once<KernelSource>::Value sourceFor(const KernelVariant& variant);
    Built build(const Recipe& recipe, const Progress& progress);
    void noteFiles(const std::vector<std::string>& files);

    const Operator& m_host;
    Once<KernelSource> m_sources;
    Once<KernelProgram> m_byVariant;
    Once<KernelProgram> m_byRecipe;
    std::atomic<bool> m_needsClang = false;
    mutable std::mutex m_filesMutex;
    std::set<std::string> m_files;
};

} // namespace opwright::runner
