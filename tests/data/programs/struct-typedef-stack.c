#include <stdio.h>
#define MAXSIZE 400

typedef struct {
    int i, j;
    int di; /* the next direction to try */
} Box;

typedef struct {
    Box items[MAXSIZE];
    int top;
} Stack;

int maze[30][30];

void push(Stack *s, int i, int j)
{
    Box b;
    b.i = i; b.j = j; b.di = 0;
    s->items[++s->top] = b;
    maze[i][j] = 2;
}

void find_path(int xi, int yi, int xe, int ye)
{
    Stack st;
    st.top = -1;
    push(&st, xi, yi);
    while (st.top >= 0) {
        Box *cur = &st.items[st.top];
        int i = cur->i, j = cur->j;
        if (i == xe && j == ye) return;
        switch (cur->di++) {
        case 0: i--; break;
        case 1: j++; break;
        case 2: i++; break;
        case 3: j--; break;
        default:
            maze[i][j] = 3;
            st.top--;
            continue;
        }
        if (maze[i][j] == 0) push(&st, i, j);
    }
}

int main(void)
{
    int m, n, xi, yi, xe, ye, i, j;
    scanf("%d%d%d%d%d%d", &m, &n, &xi, &yi, &xe, &ye);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &maze[i][j]);
    find_path(xi, yi, xe, ye);
    for (i = 0; i < m; i++)
        for (j = 0; j < n; j++)
            printf("%d%c", maze[i][j], j == n - 1 ? '\n' : ' ');
    return 0;
}
