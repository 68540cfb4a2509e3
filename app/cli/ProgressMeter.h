#pragma once

#include <string>

namespace grandstand {

/// Shows the progress of long work on a terminal. While it lives, Ctrl+C asks the work to stop, so that it can tidy up.
class ProgressMeter {
public:
    explicit ProgressMeter(std::string work);
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;
    ~ProgressMeter();

    /// Whether to go on.
    bool operator()(double share);

private:
    std::string m_work;
    bool m_shown = false;
};

} // namespace grandstand
