#pragma once

#include <QLockFile>
#include <QStringList>

#include <optional>

namespace opwright::model {

/// Keeps one file's unsaved text on disk, so that it outlives a killed process.
class TextRecovery
{
public:
    static constexpr int formatVersion = 1;

    struct Draft
    {
        QByteArray bytes;
        QString encoding;
    };

    explicit TextRecovery(const QString& path);
    /// A document that is closed in good order leaves no draft.
    ~TextRecovery();

    /// The files for which an Opwright that no longer runs left a draft.
    static QStringList abandonedPaths();

    /// Takes over the draft that was left for this file, if there is one.
    std::optional<Draft> adopt();
    void store(const Draft& draft);
    void discard();

private:
    bool own();

    QString m_path;
    QString m_draftPath;
    QLockFile m_lock;
};

} // namespace opwright::model
