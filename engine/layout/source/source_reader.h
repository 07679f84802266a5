#pragma once

#include "layout/library.h"
#include "layout/source/header_search.h"
#include "layout/source/resolver.h"

#include <set>
#include <thread>

namespace opwright::layout {

/// Makes the `Resolver` of a file, and lends it the types and includes that it lacks from the
/// headers around it. Safe to share between threads.
class SourceReader
{
public:
    /// Keeps its own result, and says whether that is complete.
    using Work = std::function<bool(Resolver&)>;

    explicit SourceReader(const ReadOptions& options);

    cpp::FileCache& cache() { return m_cache; }
    HeaderSearch& headers() { return m_headers; }

    /// Runs `work` on the file as a compiler would see it. If names are missing then, it runs
    /// once more with the includes that were not found taken from the headers around.
    void resolve(const Source& source, const Work& work, int depth = 0);

private:
    using Definition = std::optional<Known<Type>>;

    Definition borrow(const QualifiedName& name, const std::string& from, int depth);
    Definition agreedBy(const std::vector<std::string>& paths, const QualifiedName& name,
                        int depth);
    Definition definedIn(const std::string& path, const QualifiedName& name, int depth);

    cpp::Options m_preprocessing;
    cpp::FileCache m_cache;
    HeaderSearch m_headers;
    std::mutex m_mutex;
    /// Both by a header's path and a type's name: what it gave, and what each thread is asking.
    std::unordered_map<std::string, Definition> m_borrowed;
    std::set<std::pair<std::thread::id, std::string>> m_asking;
};

} // namespace opwright::layout
