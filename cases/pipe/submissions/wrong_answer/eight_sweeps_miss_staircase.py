# Mistake: hours are relaxed by only eight pairs of sweeps, too few for a staircase that turns at every cell.
T = int(input())
for tc in range(1, T + 1):
    N, M, R, C, L = map(int, input().split())
    arr = [list(map(int, input().split())) for _ in range(N)]

    # joints that lead right or down, in reading order
    joints = []
    for i in range(max(0, R - L), min(N, R + L)):
        for j in range(max(0, C - L), min(M, C + L)):
            if j + 1 < M and arr[i][j] in (1, 3, 4, 5) and arr[i][j + 1] in (1, 3, 6, 7):
                joints.append((i * M + j, i * M + j + 1))
            if i + 1 < N and arr[i][j] in (1, 2, 5, 6) and arr[i + 1][j] in (1, 2, 4, 7):
                joints.append((i * M + j, (i + 1) * M + j))

    hour = [L + 1] * (N * M)
    hour[R * M + C] = 1
    for _ in range(8):
        for a, b in joints:
            if hour[a] + 1 < hour[b]:
                hour[b] = hour[a] + 1
        for a, b in reversed(joints):
            if hour[b] + 1 < hour[a]:
                hour[a] = hour[b] + 1

    print("#{} {}".format(tc, sum(h <= L for h in hour)))
