#pragma once

#include <string>

namespace grandstand {

/// Shows the progress of long work on a terminal. While it lives, Ctrl+C asks the work to stop, so that it can tidy up.
class Meter {
public:
    explicit Meter(std::string work);
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter();

    /// Whether to go on.
    bool operator()(double share);

private:
    std::string m_work;
    bool m_shown = false;
};

} // namespace grandstand
