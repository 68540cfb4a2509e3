#include <QThreadPool>

// Qt and oneTBB are built without ThreadSanitizer, which so cannot see the locks by which they hand work between
// threads. The linker sends those calls through here, where it is told the order that they guarantee.

extern "C" {
void __tsan_acquire(void* address);
void __tsan_release(void* address);
}

namespace {

using Slot = QtPrivate::QSlotObjectBase;

class OrderedSlot : public Slot {
public:
    explicit OrderedSlot(Slot* inner) : Slot(&OrderedSlot::act), m_inner(inner) { __tsan_release(this); }

private:
    static void act(int which, Slot* base, QObject* receiver, void** arguments, bool* /*result*/) {
        auto* self = static_cast<OrderedSlot*>(base);
        __tsan_acquire(self);
        if (which == Call) {
            self->m_inner->call(receiver, arguments);
        } else if (which == Destroy) {
            self->m_inner->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_inner;
};

} // namespace

void realStart(QThreadPool*, std::function<void()>, int) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
void orderedStart(QThreadPool*, std::function<void()>, int) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool realWait(QThreadPool*, int) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool orderedWait(QThreadPool*, int) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
void realEnd(QThreadPool*) asm("__real__ZN11QThreadPoolD1Ev");
void orderedEnd(QThreadPool*) asm("__wrap__ZN11QThreadPoolD1Ev");
bool realInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool orderedInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
using IndexWork = std::function<void(std::size_t)>;
void realFor(std::size_t, const IndexWork&) asm("__real__ZN10grandstand11parallelForEmRKSt8functionIFvmEE");
void orderedFor(std::size_t, const IndexWork&) asm("__wrap__ZN10grandstand11parallelForEmRKSt8functionIFvmEE");

void orderedFor(std::size_t count, const IndexWork& work) {
    char begun = 0;
    char done = 0;
    __tsan_release(&begun);
    realFor(count, [&](std::size_t index) {
        __tsan_acquire(&begun);
        work(index);
        __tsan_release(&done);
    });
    __tsan_acquire(&done);
}

void orderedStart(QThreadPool* pool, std::function<void()> work, int priority) {
    auto* handed = new std::function<void()>(std::move(work));
    const auto run = [pool, handed]() {
        __tsan_acquire(handed);
        if (pool->maxThreadCount() == 1) {
            __tsan_acquire(pool);
        }
        (*handed)();
        delete handed;
        __tsan_release(pool);
    };
    __tsan_release(handed);
    realStart(pool, run, priority);
}

bool orderedWait(QThreadPool* pool, int milliseconds) {
    const bool done = realWait(pool, milliseconds);
    __tsan_acquire(pool);
    return done;
}

void orderedEnd(QThreadPool* pool) {
    orderedWait(pool, -1);
    realEnd(pool);
}

bool orderedInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    return realInvoke(receiver, new OrderedSlot(slot), type, result);
}
