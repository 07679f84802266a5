#pragma once

#include "core/result.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace opwright::model {

/// The unsaved text of one file in one window.
struct Draft
{
    QString path;
    QString encoding;
    QByteArray bytes;
    /// The `DiskFile::stamp` of what was edited. Empty in a draft of version 1.
    QByteArray base;
};

/// Keeps a draft on disk, so that it outlives a killed process. No other window touches it while
/// this object lives.
class DraftFile
{
public:
    static constexpr int formatVersion = 2;

    struct Abandoned
    {
        std::unique_ptr<DraftFile> file;
        Draft draft;
    };

    DraftFile();
    /// Takes over the drafts of windows that no longer run, the newest first.
    static std::vector<Abandoned> adoptAbandoned();

    Result<> store(const Draft& draft);
    void discard();

private:
    explicit DraftFile(const QString& path);

    QString m_path;
    QLockFile m_lock;
};

} // namespace opwright::model
