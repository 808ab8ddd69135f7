import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Calls a solution as LeetCode would: HideseekCaller CLASS METHOD */
final class HideseekCaller {
    private HideseekCaller() {}

    private static Object[] readArguments() throws IOException {
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
        Object[] arguments = new Object[words.length];
        for (int i = 0; i < words.length; i++) {
            arguments[i] = Integer.valueOf(words[i]);
        }
        return arguments;
    }

    /** Of several with this name, the one that takes only int is LeetCode's. */
    private static Method find(Class<?> type, String name, int count) throws NoSuchMethodException {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == count;
            if (fits && (found == null || method.getParameterTypes()[0] == int.class)) {
                found = method;
            }
        }
        if (found == null) {
            throw new NoSuchMethodException(name + ", with " + count + " int");
        }
        found.setAccessible(true);
        return found;
    }

    /** An inner class needs an instance of the class around it, which is made the same way. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
                isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    public static void main(String[] names) throws Throwable {
        Object[] arguments = readArguments();
        // What a solution prints is not its answer.
        PrintStream answer = System.out;
        System.setOut(System.err);
        Class<?> type = Class.forName(names[0]);
        try {
            Method method = find(type, names[1], arguments.length);
            answer.println(method.invoke(create(type), arguments));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
