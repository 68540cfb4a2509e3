#pragma once

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

// Everything in this folder needs the same OpenGL context to be current from its making to its end.
// Whatever the driver cannot hold throws an `Error`.

namespace grandstand {

inline QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

} // namespace grandstand
