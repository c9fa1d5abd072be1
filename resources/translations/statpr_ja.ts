<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>StatPR</name>
    <message>
        <source>$(0.9 + 1.6 + 0.6) / 1.8 = 1.72$. It owns 1.8 of the 3 rows, so its new weight is 0.6. Once the components have moved, the responsibilities are out of date, and the E step comes round again.</source>
        <translation>$(0.9 + 1.6 + 0.6) / 1.8 = 1.72$ です。3 行のうち 1.8 行分を受け持つので、新しい重みは 0.6 です。成分が動くと負担率は古くなるので、また E ステップに戻ります。</translation>
    </message>
    <message>
        <source>$(0.97 - 0.9418) / (1 - 0.9418) = 0.48$. This test, LDA and the rival that calls everybody healthy are all about 97% accurate. Kappa tells them apart: LDA&apos;s is lower, and the rival&apos;s is exactly 0.</source>
        <translation>$(0.97 - 0.9418) / (1 - 0.9418) = 0.48$ です。この検査も、LDA も、全員を健康とするライバルも、正解率は約 97% です。Kappa係数なら区別できます。LDA はこれより低く、ライバルはちょうど 0 です。</translation>
    </message>
    <message>
        <source>$(2^2 + 3^2) / 29 = 0.45$. The class with the largest score wins. In the pictures, each digit&apos;s first axis looks like its mean, and the later ones are ways in which its handwriting varies.</source>
        <translation>$(2^2 + 3^2) / 29 = 0.45$ です。スコアが最大のクラスに識別します。画像を見ると、各数字の第1軸はその平均に似ていて、以降の軸は筆跡の変わり方を表しています。</translation>
    </message>
    <message>
        <source>$0.0325 / (0.0325 + 0.1267) = 0.20$, where it was 0.76. The likelihoods belong to the illnesses, and carry over to another season. A posterior does not.</source>
        <translation>$0.0325 / (0.0325 + 0.1267) = 0.20$ です。以前は 0.76 でした。尤度は病気そのものの性質なので、別の季節にも使えます。事後確率はそうはいきません。</translation>
    </message>
    <message>
        <source>$0.06 / (0.035 + 0.06) = 0.63$. The row is not handed to the winner, as it would be in k-means. It counts as 0.63 of a row for one component, and 0.37 for the other.</source>
        <translation>$0.06 / (0.035 + 0.06) = 0.63$ です。k-means と違って、行を勝者に丸ごと渡しはしません。一方の成分には 0.63 行、もう一方には 0.37 行として数えます。</translation>
    </message>
    <message>
        <source>$0.111^2 / (0.200^2 + 0.111^2) = 0.24$, down from 0.36 after one round. Taking the first posterior as the prior of the second round gives the same answer.</source>
        <translation>$0.111^2 / (0.200^2 + 0.111^2) = 0.24$ で、1回目の後の 0.36 より下がります。1回目の事後確率を2回目の事前確率にしても、同じ答えになります。</translation>
    </message>
    <message>
        <source>$0.5 + 2 \sqrt{0.25 / 36} = 0.67$. Counting scans would give 0.60, and make a lucky 63% look like a discovery. More scans of the same specimens help little. More specimens do.</source>
        <translation>$0.5 + 2 \sqrt{0.25 / 36} = 0.67$ です。測定の回数で数えると 0.60 となり、まぐれの 63% が発見に見えてしまいます。同じ検体の測定を増やしてもあまり役に立ちません。増やすべきは検体です。</translation>
    </message>
    <message>
        <source>$0.5 \times 0.16 \times 10 + 0.5 \times 0.16 \times 1 = 0.88$, over twice the loss on the screen. The new boundary makes more mistakes, but cheaper ones. Fewest mistakes is the right aim only when all mistakes cost the same.</source>
        <translation>$0.5 \times 0.16 \times 10 + 0.5 \times 0.16 \times 1 = 0.88$ で、画面の期待損失の2倍を超えます。新しい識別境界では誤りが増えますが、どれも安い誤りです。誤りの数を最小にするのが正しいのは、どの誤りの損失も等しいときだけです。</translation>
    </message>
    <message>
        <source>$0.97 \times 0.97 + 0.03 \times 0.03 = 0.942$, by pure chance. Accuracy is ruled by the largest class, so always compare it with that class&apos;s share, the baseline.</source>
        <translation>まったくの偶然でも $0.97 \times 0.97 + 0.03 \times 0.03 = 0.942$ になります。正解率は最大のクラスに左右されるので、必ずそのクラスの割合（基準値）と比べましょう。</translation>
    </message>
    <message>
        <source>$1 - 0.2^2 = 0.96$. A sister is nearly always the nearest neighbour, and has the same class. So the high accuracy in **Metrics** shows only that the model can recognize a specimen that it has met.</source>
        <translation>$1 - 0.2^2 = 0.96$ です。同じ検体の測定はほぼ必ず最近傍になり、クラスも同じです。**評価指標**の高い正解率は、一度見た検体をモデルが見分けられることを示すにすぎません。</translation>
    </message>
    <message>
        <source>$1 - 0.99^{200} = 0.87$. A small p is surprising in one test, and to be expected in the best of 200. The column **q** allows for the number of tests.</source>
        <translation>$1 - 0.99^{200} = 0.87$ です。小さな p は、1回の検定なら驚きですが、200 回のうちの最良なら当然です。**q** の列は、検定の回数を考慮しています。</translation>
    </message>
    <message>
        <source>$310 / (310 + 140) = 0.69$. The **likelihood** $P(x \mid k)$ divides the same 310 by everyone with Flu. The **posterior** $P(k \mid x)$ divides them by everyone with a fever.</source>
        <translation>$310 / (310 + 140) = 0.69$ です。**尤度** $P(x \mid k)$ は、同じ 310 人をインフルエンザの患者全員で割ります。**事後確率** $P(k \mid x)$ は、発熱のある患者全員で割ります。</translation>
    </message>
    <message>
        <source>$400 \times 10 + 11 \times 64 = 4704$, where the pixels take $400 \times 64 = 25600$. The pictures lie close to a flat **subspace** with far fewer than 64 dimensions.</source>
        <translation>$400 \times 10 + 11 \times 64 = 4704$ 個です。画素のままなら $400 \times 64 = 25600$ 個です。画像は、64 よりずっと次元の低い平らな**部分空間**の近くにあります。</translation>
    </message>
    <message>
        <source>$5 + 4.2 - 2 \times 3 = 3.2$, which is the variance of Blue. The counts must add up to 20, so one more red leaves one fewer for the others, and every covariance is negative. Word counts in a text are often modelled in this way.</source>
        <translation>$5 + 4.2 - 2 \times 3 = 3.2$ で、青の分散と同じです。個数の合計は必ず 20 なので、赤が1個増えれば他の色が1個減り、共分散はすべて負になります。文章中の単語の出現回数も、よくこの形でモデル化されます。</translation>
    </message>
    <message>
        <source>$5.5 + 0.75 \times 1.386 = 6.54$. The prior&apos;s pull grows with $\sigma^2$: the noisier the measurement, the more the decision rests on what was known beforehand.</source>
        <translation>$5.5 + 0.75 \times 1.386 = 6.54$ です。事前確率の影響は $\sigma^2$ とともに大きくなります。測定の雑音が大きいほど、判断は事前の知識に頼ることになります。</translation>
    </message>
    <message>
        <source>$600 \times (140 / 600) \times (170 / 600) \approx 40$, but the table has 80. Among these patients, fever and aches tend to come together.</source>
        <translation>$600 \times (140 / 600) \times (170 / 600) \approx 40$ 人ですが、表では 80 人です。この患者たちでは、発熱と痛みが一緒に現れやすいのです。</translation>
    </message>
    <message>
        <source>$K$ means span at most $K - 1$ dimensions, and never more than there are features: so 13, and not 19. Here two axes hold all of $J$. With four classes or more, a plane usually loses some, and the shares say how much.</source>
        <translation>$K$ 個の平均が張るのは最大 $K - 1$ 次元で、特徴量の数を超えることもありません。したがって 19 ではなく 13 です。ここでは2つの軸が $J$ のすべてを持っています。4クラス以上では平面はたいてい一部を失い、その量は寄与率で分かります。</translation>
    </message>
    <message>
        <source>$L = 1.95 \times 0.8 / 0.2 = 7.8$. Only the product of loss and prior enters the decision. So $L = 4$ would make up exactly for being four times as rare, and bring the boundary back to 5.5.</source>
        <translation>$L = 1.95 \times 0.8 / 0.2 = 7.8$ です。判断に効くのは損失と事前確率の積だけです。$L = 4$ なら4分の1のまれさをちょうど打ち消し、識別境界は 5.5 に戻ります。</translation>
    </message>
    <message>
        <source>$\ln x!$ cancels, and leaves $x \ln(\theta_A / \theta_B) - (\theta_A - \theta_B)$ for each feature. The binomial and the multinomial give linear boundaries for the same reason.</source>
        <translation>$\ln x!$ が消え、特徴量ごとに $x \ln(\theta_A / \theta_B) - (\theta_A - \theta_B)$ が残ります。二項分布と多項分布の識別境界が直線になるのも、同じ理由です。</translation>
    </message>
    <message>
        <source>$\rho = 0.70$. A correlation lies between −1 and 1 in any units. The nearer it is to either end, the thinner the tilted ellipse.</source>
        <translation>$\rho = 0.70$ です。相関係数は単位によらず −1 から 1 の間にあり、両端に近いほど、傾いた楕円は細くなります。</translation>
    </message>
    <message>
        <source>$\sigma^2 = 2.25$, and $\ln 4 = 1.386$.</source>
        <translation>$\sigma^2 = 2.25$、$\ln 4 = 1.386$ です。</translation>
    </message>
    <message>
        <source>$d (d + 1) / 2 = 55$. So QDA needs 110 such numbers and LDA 55, besides the 20 in the means. The count grows with the *square* of the number of features.</source>
        <translation>$d (d + 1) / 2 = 55$ です。平均の 20 個のほかに、QDA では 110 個、LDA では 55 個の数が必要です。この個数は、特徴量の数の *2乗*で増えます。</translation>
    </message>
    <message>
        <source>&amp;About StatPR</source>
        <translation>StatPR について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;All Tables…</source>
        <translation>すべての表(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Change Unit…</source>
        <translation>単位を変更(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Continue Without It</source>
        <translation>反映せずに続ける(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>図をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>データ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit a Lab</source>
        <translation>演習を編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消去(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>図(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Grade Answer Sheets</source>
        <translation>答案を採点(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Include Rows</source>
        <translation>行の除外を解除(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Labs</source>
        <translation>演習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後で(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Mouse on Plots</source>
        <translation>図でのマウス操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Lab</source>
        <translation>新しい演習(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;New Table</source>
        <translation>新しい表(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open a Lab…</source>
        <translation>演習を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Paste Table</source>
        <translation>表を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Preview…</source>
        <translation>プレビュー(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>レポート(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Reset This Workspace</source>
        <translation>このワークスペースをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save Answer Sheet…</source>
        <translation>答案を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save Lab</source>
        <translation>演習を保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save Table…</source>
        <translation>表を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>(1 + the shuffles with as large a J) / (1 + {count} shuffles)</source>
        <translation>(1 + J が同じ以上になった回数) / (1 + シャッフル {count} 回)</translation>
    </message>
    <message>
        <source>(Constant)</source>
        <translation>（定数）</translation>
    </message>
    <message>
        <source>(copies and replicates)</source>
        <translation>（重複と繰り返し測定）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>(pₒ − pₑ) / (1 − pₑ), on the held-out rows</source>
        <translation>検証データでの (pₒ − pₑ) / (1 − pₑ)</translation>
    </message>
    <message>
        <source>**BIC** charges for each of a mixture&apos;s $m$ free numbers. With $n$ rows and likelihood $L$, the least of these wins:

$$-2 \ln L + m \ln n$$

It now chooses for each class. The two islands of A have been given one shape.</source>
        <translation>**BIC** は、混合分布の $m$ 個の自由なパラメータのそれぞれに代金を課します。行数を $n$、尤度を $L$ として、次の値が最小のものを選びます。

$$-2 \ln L + m \ln n$$

いまは BIC がクラスごとに選んでいます。A の2つの島は同じ形にしてあります。</translation>
    </message>
    <message>
        <source>**Kappa** compares the accuracy $p_o$ with $p_e$, the accuracy of handing out the same numbers of each verdict at random:

$$\kappa = \frac{p_o - p_e}{1 - p_e}$$

It is 1 for a perfect test, and 0 for one that is no better than chance.</source>
        <translation>**Kappa係数**は、正解率 $p_o$ を、同じ数の判定をでたらめに配ったときの正解率 $p_e$（偶然による一致率）と比べます。

$$\kappa = \frac{p_o - p_e}{1 - p_e}$$

完全な検査では 1、偶然と変わらない検査では 0 です。</translation>
    </message>
    <message>
        <source>**Least squares** fits a linear function to the targets 0 for A and 1 for B, and decides B where it is above one half. A quarter of B lies in an outpost, far on B&apos;s own side.</source>
        <translation>**最小二乗法**は、A では 0、B では 1 という目標値に線形関数を当てはめ、0.5 を超えるところを B とします。B の4分の1は、B 側の遠くの飛び地にあります。</translation>
    </message>
    <message>
        <source>**Metrics** gives the **Held out** accuracy: each coin is classified by a model that has not seen it. What is it?</source>
        <translation>**評価指標**にある**検証**の正解率は、各硬貨を、それを学習に使っていないモデルで識別した結果です。いくつですか。</translation>
    </message>
    <message>
        <source>**Naive Bayes** never counts cells. It counts each symptom alone, and multiplies, as if the symptoms were independent within a class:

$$P(x_1, x_2 \mid k) \approx P(x_1 \mid k) \, P(x_2 \mid k)$$</source>
        <translation>**ナイーブベイズ**はセルを数えません。症状を1つずつ数え、クラスの中では症状が独立であるかのように掛け合わせます。

$$P(x_1, x_2 \mid k) \approx P(x_1 \mid k) \, P(x_2 \mid k)$$</translation>
    </message>
    <message>
        <source>**Parzen windows** put a small Gaussian bump of width $h$ on each training point, and add up each class&apos;s bumps to estimate its density:

$$\hat{p}(x) = \frac{1}{n} \sum_i K_h(x - x_i)$$</source>
        <translation>**パルツェン密度推定**は、学習データの各点に幅 $h$ の小さな正規分布の山を置き、クラスごとに足し合わせて密度を推定します。

$$\hat{p}(x) = \frac{1}{n} \sum_i K_h(x - x_i)$$</translation>
    </message>
    <message>
        <source>**Standardized** features, $z = (x - \mu) / \sigma$, have no unit, so each gets a fair say in the distance. **Whitened** works too. **Decorrelated** does not: it only rotates, which changes no distance.</source>
        <translation>**標準化**した特徴量 $z = (x - \mu) / \sigma$ には単位がないので、どれも公平に距離に効きます。**白色化**でもうまくいきます。**無相関化**は回転するだけで距離を変えないので、効果がありません。</translation>
    </message>
    <message>
        <source>**Undo** and **Redo** switch between the two values.</source>
        <translation>**元に戻す**と**やり直す**で、2つの値を切り替えられます。</translation>
    </message>
    <message>
        <source>**Whitening** centres, rotates, and then divides each new axis by its standard deviation:

$$u = \Lambda^{-1/2} S^T (x - \mu)$$

The covariance of all the leaves together becomes the identity matrix.</source>
        <translation>**白色化**では、中心化して回転した後、新しい各軸をその標準偏差で割ります。

$$u = \Lambda^{-1/2} S^T (x - \mu)$$

葉全体の共分散行列は単位行列になります。</translation>
    </message>
    <message>
        <source>**Working** shows the **Fitted boundary**, which is learnt from your sample, and the true one. Even the true boundary misjudges 16% of pumps. What could bring that well down?</source>
        <translation>**計算過程**には、サンプルから求めた**学習した識別境界**と、真の識別境界が出ています。真の識別境界でも、ポンプの 16% を誤ります。これを大きく減らせるのはどれですか。</translation>
    </message>
    <message>
        <source>**Working** shows the arithmetic for LDA. Another test finds 60 of the 120 sick, and alarms 60 of the 3,880 healthy. What is *its* kappa, to two decimals?</source>
        <translation>**計算過程**には LDA の場合の計算が出ています。別の検査は、病気の 120 人のうち 60 人を見つけ、健康な 3,880 人のうち 60 人を誤って病気とします。*この検査*の Kappa係数はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>**You predicted:** {chosen}

**In fact:** {right}</source>
        <translation>**あなたの予想:** {chosen}

**実際の結果:** {right}</translation>
    </message>
    <message>
        <source>**Your prediction held:** {right}</source>
        <translation>**予想どおりでした:** {right}</translation>
    </message>
    <message>
        <source>**k nearest neighbours** grows a ball round the point until it holds $k$ training points, and lets them vote. Move the mouse over the plot to see the ball.</source>
        <translation>**k最近傍法**は、学習データが $k$ 個入るまで点のまわりの球を広げ、その多数決で決めます。図の上でマウスを動かすと、球が見えます。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, followed by </source>
        <translation>、次いで</translation>
    </message>
    <message>
        <source>0.042 / (0.088 + 0.042) = 0.32. With equal priors it is about two thirds, as on the screen. So the same vibration makes Faulty the better bet in one factory, and Sound in another.</source>
        <translation>0.042 / (0.088 + 0.042) = 0.32 です。事前確率が等しければ、画面のとおり約3分の2です。同じ振動でも、ある工場では故障、別の工場では正常と判断するほうが有利になります。</translation>
    </message>
    <message>
        <source>0.09 / 0.0936 = 96%. The two differences are equally unusual, yet the weight all but decides, because the distance adds grams to centimetres. Remember the **Held-out accuracy** in **Metrics**, for which each coin is classified by a model that has not seen it.</source>
        <translation>0.09 / 0.0936 = 96% です。2つの差は同じくらい珍しいのに、ほぼ重さだけで決まります。この距離はグラムとセンチメートルを足しているからです。**評価指標**の**検証データの正解率**を覚えておきましょう。各硬貨を、それを学習に使っていないモデルで識別した結果です。</translation>
    </message>
    <message>
        <source>0.200. For coin B the same formula gives 0.111. The bars on the plot are these probabilities, estimated from the sample and multiplied by the priors of one half.</source>
        <translation>0.200 です。硬貨 B では同じ式で 0.111 になります。図の棒は、この確率を標本から推定し、事前確率 0.5 を掛けたものです。</translation>
    </message>
    <message>
        <source>1 + the random projections with a larger J. With every axis of the data kept, they all tie.</source>
        <translation>1 + J がより大きいランダムな射影の数。データの軸をすべて残すと、すべて同順位になります。</translation>
    </message>
    <message>
        <source>1 − held-out accuracy at the priors: an estimate of the true error</source>
        <translation>1 − 事前確率で重み付けした検証の正解率。真の誤り率の推定値です</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − 特異度</translation>
    </message>
    <message>
        <source>1 − Σ max P(k) p(x | k) over the cells: the least error, if the counts are the population&apos;s</source>
        <translation>全セルについての 1 − Σ max P(k) p(x | k): 度数を母集団のものとみなしたときの最小の誤り率</translation>
    </message>
    <message>
        <source>1 − ∫ max P(k) p(x | k) dx: the least error that any classifier can have on these classes</source>
        <translation>1 − ∫ max P(k) p(x | k) dx: これらのクラスで、どの識別器も下回れない誤り率</translation>
    </message>
    <message>
        <source>18 / (18 + 24) = 0.43, against about 0.1 here, where a modest share of 3,880 healthy people far outnumbers all 120 sick ones. Recall and the false-positive rate do not depend on how rare the illness is, but precision does.</source>
        <translation>18 / (18 + 24) = 0.43 です。ここでは約 0.1 でした。健康な 3,880 人の一部だけで、病気の 120 人全員を大きく上回るからです。再現率と偽陽性率は病気のまれさによりませんが、適合率は左右されます。</translation>
    </message>
    <message>
        <source>45 tiny differences add up to a real one.</source>
        <translation>45 個の小さな差が積み重なり、本物の差になった。</translation>
    </message>
    <message>
        <source>50%, since the genes of a new patient say nothing of the class.</source>
        <translation>50%。新しい患者の遺伝子はクラスと無関係だから。</translation>
    </message>
    <message>
        <source>95% CI {least:.3f}–{most:.3f}</source>
        <translation>95%信頼区間 {least:.3f}–{most:.3f}</translation>
    </message>
    <message>
        <source>95% CI {low}–{high}</source>
        <translation>95% 区間 {low}–{high}</translation>
    </message>
    <message>
        <source>95% confidence of the mean</source>
        <translation>平均の95%信頼領域</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% high</source>
        <translation>95%上限</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>95% low</source>
        <translation>95%下限</translation>
    </message>
    <message>
        <source>95% of the data</source>
        <translation>データの95%</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>A **mixture** describes a class by several Gaussian **components**, with weights that add up to 1:

$$p(x) = \sum_j w_j \, p_j(x)$$

The model starts with one for each class, which is QDA. The ellipses on the plot are the true ones, and not the model&apos;s.</source>
        <translation>**混合分布**は、1つのクラスを複数の正規分布の**成分**で表します。重みの合計は 1 です。

$$p(x) = \sum_j w_j \, p_j(x)$$

初めのモデルは各クラスに成分が1つで、これは QDA です。図の楕円は真の分布のもので、モデルのものではありません。</translation>
    </message>
    <message>
        <source>A Gaussian class follows its line, which has the class&apos;s mean and standard deviation.</source>
        <translation>正規分布に従うクラスは、その平均と標準偏差で決まる直線に沿って並びます。</translation>
    </message>
    <message>
        <source>A Gaussian&apos;s mean and variance are separate. A count has no knobs for its shape: its variance follows from its mean. The **Classes** panel shows it in the last row of the lower table.</source>
        <translation>正規分布では平均と分散は別々に決められます。度数には形を変えるつまみがなく、分散は平均から決まります。分散は、**クラス**パネルの下の表の最後の行にあります。</translation>
    </message>
    <message>
        <source>A Newton step. Each row pulled by its residual y − p: the darker its ring, the harder.</source>
        <translation>ニュートン法の 1 回です。各行は残差 y − p の分だけ引っ張ります。輪が濃いほど強く効いています。</translation>
    </message>
    <message>
        <source>A Poisson count&apos;s variance equals its mean, so the answer is $(26 - 16) / \sqrt{16} = 2.5$. If real counts vary much more than that, the events are not independent or the rate is not steady.</source>
        <translation>ポアソン分布の分散は平均に等しいので、答えは $(26 - 16) / \sqrt{16} = 2.5$ です。実際の回数がこれよりずっと大きくばらつくなら、事象が独立でないか、発生率が一定でありません。</translation>
    </message>
    <message>
        <source>A ROC curve needs held-out rows of the positive class and of another.</source>
        <translation>ROC曲線には、陽性クラスとそれ以外のクラスの検証用の行が必要です。</translation>
    </message>
    <message>
        <source>A band round the boundary is left undecided. Accuracy is bought with the engineer&apos;s time, so an accuracy means little unless the share rejected is given beside it.</source>
        <translation>識別境界のまわりの帯は判断されずに残ります。正解率は技術者の時間と引き換えに得たものなので、リジェクト率と一緒に示さなければ、あまり意味がありません。</translation>
    </message>
    <message>
        <source>A better marker</source>
        <translation>もっと良いマーカー</translation>
    </message>
    <message>
        <source>A boundary further to the left</source>
        <translation>もっと左の識別境界</translation>
    </message>
    <message>
        <source>A box spans the quartiles, with a line at the median. Its whiskers reach at most 1.5 times its height.</source>
        <translation>箱は第1四分位数から第3四分位数まで、中の線は中央値です。ひげの長さは箱の高さの1.5倍までです。</translation>
    </message>
    <message>
        <source>A category cannot be moved or reshaped. Edit its levels in the table instead.</source>
        <translation>カテゴリ変数は移動も変形もできません。表で水準を編集してください。</translation>
    </message>
    <message>
        <source>A category has no unit to change. It can only be renamed.</source>
        <translation>カテゴリ変数には変更できる単位がありません。名前だけ変更できます。</translation>
    </message>
    <message>
        <source>A cell of Excel holds {limit:,} characters at most. Use CSV.</source>
        <translation>Excel のセルに入るのは {limit:,} 文字までです。CSV を使ってください。</translation>
    </message>
    <message>
        <source>A cell turns to Flu when the loss passes its odds on Cold. Under naive Bayes those are about 1.3 for a fever alone, and 1.9 for aches alone. Whole cells change sides, so the recall can only jump: 65%, 77.5%, 87.5%, 100%.</source>
        <translation>損失がそのセルでのかぜのオッズを超えると、セルはインフルエンザに変わります。ナイーブベイズでのオッズは、発熱だけなら約 1.3、痛みだけなら約 1.9 です。セルが丸ごと変わるので、再現率は 65%、77.5%、87.5%、100% と飛び飛びになります。</translation>
    </message>
    <message>
        <source>A change of units</source>
        <translation>単位を変える</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>A circle is a flat cut through $x_1^2 + x_2^2$. The machine still finds the widest straight street, in a space that we never see. The plot shows where that street meets our own plane.</source>
        <translation>円は、$x_1^2 + x_2^2$ を平らに切った切り口です。識別器は、見えない空間の中で、やはり最も広いまっすぐな通りを探しています。図に見えているのは、その通りが元の平面と交わるところです。</translation>
    </message>
    <message>
        <source>A class can have up to {limit} components.</source>
        <translation>1つのクラスの成分は {limit} 個までです。</translation>
    </message>
    <message>
        <source>A class is a cloud</source>
        <translation>クラスは点の雲</translation>
    </message>
    <message>
        <source>A class needs {n:,} rows, and a covariance that is not singular.</source>
        <translation>各クラスに {n:,} 行以上と、正則な共分散行列が必要です。</translation>
    </message>
    <message>
        <source>A class&apos;s variances divide by {divisor}.</source>
        <translation>クラスの分散は {divisor} で割っています。</translation>
    </message>
    <message>
        <source>A classifier needs at least two classes, and the data has one.</source>
        <translation>識別には2つ以上のクラスが必要ですが、このデータには1つしかありません。</translation>
    </message>
    <message>
        <source>A clear gap</source>
        <translation>はっきりした隙間</translation>
    </message>
    <message>
        <source>A colleague classifies customers by kNN, from age in years and income in yen, as they were recorded.</source>
        <translation>同僚が、年齢（歳）と年収（円）を記録したままの値で使い、kNN で顧客を識別しています。</translation>
    </message>
    <message>
        <source>A colleague fits mixtures to the blood tests of patients with one disease. BIC chooses three Gaussians, and your colleague announces that the disease has three subtypes.</source>
        <translation>同僚が、ある病気の患者の血液検査に混合分布を当てはめました。BIC が混合数 3 を選んだので、この病気には3つの亜型があると発表しました。</translation>
    </message>
    <message>
        <source>A colleague has 15 samples in each class, and ten features. QDA gets 100% of them right and LDA only 93%, so your colleague means to use QDA.</source>
        <translation>同僚のデータは、各クラス 15 サンプル、特徴量 10 個です。QDA はその 100%、LDA は 93% しか正解しないので、同僚は QDA を使うつもりです。</translation>
    </message>
    <message>
        <source>A colleague keeps the principal components that hold 90% of the variance, and says that this keeps 90% of what matters for classifying.</source>
        <translation>同僚が、分散の 90% を含む主成分を残し、これで識別に必要な情報の 90% が残ると言っています。</translation>
    </message>
    <message>
        <source>A colleague ranks the genes on all the patients, keeps the best 8, and deletes the rest. Then comes a careful 10-fold cross-validation of LDA. (Your table may lack a few of the patients, so your own best 8 may differ.)</source>
        <translation>同僚は、全患者を使って遺伝子を順位づけし、上位 8 個を残してほかを削除しました。そのあと、LDA の 10 分割交差検証を丁寧に行います。（手元の表は患者が数人欠けていることがあるため、上位 8 個は一致しないかもしれません。）</translation>
    </message>
    <message>
        <source>A colleague&apos;s machine has a Gaussian kernel, and gets almost every training row right. &quot;And nearly all the rows are support vectors, so it is very well supported.&quot;</source>
        <translation>同僚の識別器はガウスカーネルを使い、学習データのほぼ全部に正解します。「しかもほぼ全部の行がサポートベクトルだから、とてもしっかり支えられているよ。」</translation>
    </message>
    <message>
        <source>A component is a piece of a density, and need not be a kind of patient. One skewed or curved clump also takes several Gaussians, and two close subtypes may get only one. Another start or another sample may give another answer.</source>
        <translation>成分は密度の部品であって、患者の種類とは限りません。ゆがんだり曲がったりした1つのかたまりにも複数の正規分布が要りますし、近い2つの亜型が1つにまとめられることもあります。初期値や標本が変われば、答えも変わりえます。</translation>
    </message>
    <message>
        <source>A component&apos;s weight lies between 0.001 and 0.999.</source>
        <translation>成分の混合比は 0.001 から 0.999 の間です。</translation>
    </message>
    <message>
        <source>A component&apos;s weight times its Gaussian density; 0 where the class has no such component</source>
        <translation>成分の混合比と、その正規分布の密度の積。その成分がないクラスでは 0</translation>
    </message>
    <message>
        <source>A count in “{column}” must be 0, 1, 2, …, and “{cell}” is not.</source>
        <translation>「{column}」の度数は 0, 1, 2, … でなければなりません。「{cell}」は該当しません。</translation>
    </message>
    <message>
        <source>A count model always works on the raw counts.</source>
        <translation>度数のモデルは常に元の度数を使います。</translation>
    </message>
    <message>
        <source>A count model works on the raw counts, whatever space is chosen.</source>
        <translation>度数のモデルは、選んだ空間によらず元の度数を使います。</translation>
    </message>
    <message>
        <source>A covariance is singular, so the boundary has no equation.</source>
        <translation>共分散行列が正則でないため、識別境界を式で表せません。</translation>
    </message>
    <message>
        <source>A covariance must be symmetric.</source>
        <translation>共分散行列は対称である必要があります。</translation>
    </message>
    <message>
        <source>A curved boundary is written out for up to {limit} features.</source>
        <translation>2次の識別境界の式は、特徴量が {limit} 個以下のときに示します。</translation>
    </message>
    <message>
        <source>A depth of {depth} was chosen automatically; each fold chooses its own.</source>
        <translation>深さ {depth} は自動で選びました。検証では分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>A deviation must be above zero.</source>
        <translation>標準偏差は正である必要があります。</translation>
    </message>
    <message>
        <source>A dial between them</source>
        <translation>間をつなぐつまみ</translation>
    </message>
    <message>
        <source>A discrete Bayes table</source>
        <translation>離散的なベイズの表</translation>
    </message>
    <message>
        <source>A dot for each subset: its held-out error, against how many features it has.</source>
        <translation>点は部分集合です。特徴量の数に対する検証の誤り率を示します。</translation>
    </message>
    <message>
        <source>A dragged class is shown as it now is, within the shades of the data.</source>
        <translation>ドラッグしたクラスは、現在の値をデータの濃淡の範囲内で表示します。</translation>
    </message>
    <message>
        <source>A faithful picture</source>
        <translation>忠実な図</translation>
    </message>
    <message>
        <source>A feature helps when its means differ by more than its deviations.</source>
        <translation>平均の差が標準偏差より大きい特徴量は、識別に役立ちます。</translation>
    </message>
    <message>
        <source>A feature holds numbers, or up to {count} levels.</source>
        <translation>特徴量にできるのは、数値の列か、水準が {count} 個までの列です。</translation>
    </message>
    <message>
        <source>A feature whose values are levels, such as codes 1, 2 and 3, and not amounts</source>
        <translation>値が量ではなく水準（コード 1、2、3 など）を表す特徴量</translation>
    </message>
    <message>
        <source>A few cuts, each on one feature, part the classes.</source>
        <translation>特徴量を1つずつ使う少数の分割で、クラスを分けられます。</translation>
    </message>
    <message>
        <source>A few patterns are enough</source>
        <translation>少数のパターンで足りる</translation>
    </message>
    <message>
        <source>A figure can have 100 million pixels. Choose a smaller size or resolution.</source>
        <translation>図は1億ピクセルまでです。大きさか解像度を下げてください。</translation>
    </message>
    <message>
        <source>A figure with ± is from seeded draws, and is followed by its standard error.</source>
        <translation>± の付いた値は乱数（シード固定）で求めたもので、± の後はその標準誤差です。</translation>
    </message>
    <message>
        <source>A fine result</source>
        <translation>見事な結果</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>固定の数値</translation>
    </message>
    <message>
        <source>A frozen estimator is not refitted. If it learnt from these rows, figures flatter.</source>
        <translation>凍結された推定器は学習し直されません。これらの行で学習済みなら、数値は実際より良く出ます。</translation>
    </message>
    <message>
        <source>A gap in a category takes the training rows&apos; commonest level.</source>
        <translation>カテゴリ変数の欠損値は、学習データで最も多い水準で補完します。</translation>
    </message>
    <message>
        <source>A good line gives it outputs far above 1, which count as errors.</source>
        <translation>よい直線では出力が 1 を大きく超え、それも誤差になるから。</translation>
    </message>
    <message>
        <source>A has two islands and B has three. One Gaussian puts its peak in the sea between them, and more rows would not move it. Three are enough to give every island its own.</source>
        <translation>A には島が2つ、B には3つあります。正規分布1つでは山の頂が島の間の海に来てしまい、行を増やしても動きません。3つあれば、どの島にも1つずつ割り当てられます。</translation>
    </message>
    <message>
        <source>A hint, shown on request or after a wrong answer</source>
        <translation>ヒント（求められたときと誤答の後に表示）</translation>
    </message>
    <message>
        <source>A hospital wants each patient&apos;s *probability* of a disease. The classes overlap, and a few of the ill have extremely high readings, like the outpost here.</source>
        <translation>ある病院が、患者ごとの病気の*確率*を求めています。クラスは重なっていて、病気の人の一部は、この飛び地のように測定値が極端に高くなっています。</translation>
    </message>
    <message>
        <source>A hundred times as many points</source>
        <translation>点の数を 100 倍にする</translation>
    </message>
    <message>
        <source>A lab has from 1 to {limit} steps.</source>
        <translation>演習のステップは 1 個から {limit} 個までです。</translation>
    </message>
    <message>
        <source>A lab needs a title.</source>
        <translation>演習にはタイトルが必要です。</translation>
    </message>
    <message>
        <source>A lab never holds code, so it cannot keep your own model, {model}. Choose another model, and remove yours from those kept in Compare.</source>
        <translation>演習にはコードを入れないため、自分のモデル {model} は残せません。別のモデルを選び、「比較」に残してある場合はそれも削除してください。</translation>
    </message>
    <message>
        <source>A lab or an answer sheet can be up to {limit} MB.</source>
        <translation>演習と答案の大きさは {limit} MB までです。</translation>
    </message>
    <message>
        <source>A lab&apos;s data can have up to {cells:,} cells and {features} features.</source>
        <translation>演習のデータは {cells:,} セル、特徴量 {features} 個までです。</translation>
    </message>
    <message>
        <source>A lab&apos;s rows and class names cannot be changed.</source>
        <translation>演習のサンプルとクラス名は変更できません。</translation>
    </message>
    <message>
        <source>A large D² means two classes lie far apart, and a small p that it is not chance.</source>
        <translation>D² が大きいほど2つのクラスは離れており、p が小さければその差は偶然ではありません。</translation>
    </message>
    <message>
        <source>A large F and a small p mean that the class means differ on this feature taken alone.</source>
        <translation>F が大きく p が小さければ、この特徴量だけでもクラスの平均に差があります。</translation>
    </message>
    <message>
        <source>A larger C</source>
        <translation>C を大きくする</translation>
    </message>
    <message>
        <source>A larger size means that the feature adds more, given the others.</source>
        <translation>絶対値が大きいほど、ほかの特徴量に加えたときの寄与が大きいことを示します。</translation>
    </message>
    <message>
        <source>A larger γ</source>
        <translation>γ を大きくする</translation>
    </message>
    <message>
        <source>A larger γ narrows the kernel, and the boundary bends more. The linear kernel has none.</source>
        <translation>γ が大きいほどカーネルは狭くなり、境界はよく曲がります。線形カーネルでは使いません。</translation>
    </message>
    <message>
        <source>A level that no training row has, in: {columns}.</source>
        <translation>学習データにない水準があります: {columns}。</translation>
    </message>
    <message>
        <source>A lies inside B. The machine uses the rows only through their dot products. A **kernel** replaces each by the dot product of a longer list of features, such as squares and products, without ever listing them.</source>
        <translation>A は B の内側にあります。この識別器は、行を内積の形でしか使いません。**カーネル**はその内積を、2乗や積などを含むもっと多くの特徴量の内積に置き換えます。その特徴量を実際に並べる必要はありません。</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>A line has more than {limit:,} characters: this is no table.</source>
        <translation>{limit:,} 文字を超える行があります。このファイルは表ではありません。</translation>
    </message>
    <message>
        <source>A line has only one scale.</source>
        <translation>直線には縮尺が1つしかありません。</translation>
    </message>
    <message>
        <source>A line that does not say “at the priors” is of the rows as they are mixed here.</source>
        <translation>事前確率と書かれていない指標は、このデータのクラス比率での値です。</translation>
    </message>
    <message>
        <source>A linear **support vector machine** decides by the sign of $f(x) = w \cdot x + b$. The **margin** is the street between the lines $f = {-1}$ and $f = 1$. Here it is as wide as it can be with no row inside.</source>
        <translation>線形の**サポートベクトルマシン**は、$f(x) = w \cdot x + b$ の符号で識別します。**マージン**は、直線 $f = {-1}$ と $f = 1$ にはさまれた「通り」です。ここでは、中に行が入らない範囲で最も広くなっています。</translation>
    </message>
    <message>
        <source>A little bias buys a large cut in variance. Full shrinkage does well here because these features really are uncorrelated. With real data, set the sliders by the held-out error.</source>
        <translation>わずかなバイアスと引き換えに、バリアンスが大きく減ります。ここで最大の収縮がうまくいくのは、特徴量が本当に無相関だからです。実データでは、検証の誤り率を見てスライダーを決めます。</translation>
    </message>
    <message>
        <source>A little under the held-out figure, since the sample is small.</source>
        <translation>検証の値より少し低い。標本が小さいから。</translation>
    </message>
    <message>
        <source>A logarithm needs values above zero, but “{column}” holds {value:.6g}. Take ln(x + c) instead, with a log offset such as {offset:g}.</source>
        <translation>対数には正の値が必要ですが、「{column}」に {value:.6g} があります。対数のオフセットを {offset:g} などにして ln(x + c) を使ってください。</translation>
    </message>
    <message>
        <source>A logarithm needs values above zero. This offset lifts them all.</source>
        <translation>対数には 0 より大きい値が必要です。このオフセットですべての値が正になります。</translation>
    </message>
    <message>
        <source>A low typicality means that a row is unlike even its likeliest class.</source>
        <translation>典型度が低い行は、第1候補のクラスにも似ていません。</translation>
    </message>
    <message>
        <source>A million cells, for 400 points: nearly every new point would land in an empty one. This is the **curse of dimensionality**. The next two methods at least centre their counting on the point to be classified.</source>
        <translation>400 点に対してセルは100万個で、新しい点はほぼすべて空のセルに入ります。これが**次元の呪い**です。次の2つの方法は、少なくとも、識別したい点を中心にして数えます。</translation>
    </message>
    <message>
        <source>A million points in each class</source>
        <translation>各クラス 100万点にする</translation>
    </message>
    <message>
        <source>A million. The weights shrank 1,000 times, and so their squares and their variance a million times. $\Sigma^{-1}$ cancels that exactly, and not one coin changed class.</source>
        <translation>100万倍です。重さは 1,000 分の1に、その2乗と分散は 100万分の1になりました。$\Sigma^{-1}$ がそれをちょうど打ち消すので、識別結果が変わった硬貨は1枚もありません。</translation>
    </message>
    <message>
        <source>A misclassified row gets an open symbol.</source>
        <translation>誤識別された行を白抜きの記号で示します。</translation>
    </message>
    <message>
        <source>A misleading picture</source>
        <translation>誤解を招く図</translation>
    </message>
    <message>
        <source>A missed Flu must cost more: that is the row Flu and the column Cold. Is 2 too much?</source>
        <translation>インフルエンザの見逃しの損失を大きくします。行がインフルエンザ、列がかぜの欄です。2 では大きすぎるでしょうか。</translation>
    </message>
    <message>
        <source>A missing value in: {columns}.</source>
        <translation>欠損値があります: {columns}。</translation>
    </message>
    <message>
        <source>A missing value was replaced by the training mean, or in a category by the commonest level.</source>
        <translation>欠損値は学習データの平均（カテゴリでは最頻の水準）で補完した。</translation>
    </message>
    <message>
        <source>A missing value, or text that is not a number, in: {columns}.</source>
        <translation>欠損値か、数値でない文字列があります: {columns}。</translation>
    </message>
    <message>
        <source>A multinomial needs at least two features.</source>
        <translation>多項分布には2つ以上の特徴量が必要です。</translation>
    </message>
    <message>
        <source>A nearest-neighbour classifier is trained and tested on the shuffled pictures. How does it do, compared with one that has the real ones?</source>
        <translation>並べ替えた画像で最近傍法を学習して試します。元の画像を使った場合と比べて、成績はどうなりますか。</translation>
    </message>
    <message>
        <source>A negative $\Sigma_{12}$ tilts the ellipse downwards. The boundaries bent too: this model, quadratic discriminant analysis, is built from nothing but each class&apos;s mean, covariance and share of the coins.</source>
        <translation>$\Sigma_{12}$ が負だと楕円は右下がりになります。識別境界も曲がりました。このモデル（2次識別関数）は、各クラスの平均、共分散行列、枚数の割合だけから作られています。</translation>
    </message>
    <message>
        <source>A new scale reports kilograms. The coins are the same, and no information is lost.</source>
        <translation>新しいはかりはキログラムで表示します。硬貨は同じで、情報は何も失われません。</translation>
    </message>
    <message>
        <source>A new step that starts from the data, settings and panels now on show</source>
        <translation>表示中のデータ、設定、パネルから始まるステップを追加します</translation>
    </message>
    <message>
        <source>A new study: 36 specimens of random numbers, each scanned three times with a little noise. (A few scans may be missing.) Each scan is a row, and the other scans of its specimen are its **sisters**. The model is the nearest neighbour, and the rows are dealt at random into five folds.</source>
        <translation>別の研究です。乱数でできた 36 個の検体を、わずかな雑音とともに3回ずつ測定しました（一部の測定は欠けていることがあります）。1回の測定が1行です。モデルは最近傍法で、行を無作為に5つに分割します。</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>A number beyond ±1e100 in: {columns}.</source>
        <translation>±1e100 を超える数があります: {columns}。</translation>
    </message>
    <message>
        <source>A pair needs two features that vary.</source>
        <translation>組には、値が一定でない特徴量が2つ必要です。</translation>
    </message>
    <message>
        <source>A paper shows a Fisher plot of 40 patients and 500 genes, with three perfectly separate groups.</source>
        <translation>ある論文に、患者 40 人、遺伝子 500 個のフィッシャー平面の図があり、3つの群が完全に分離しています。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>放物線</translation>
    </message>
    <message>
        <source>A paragraph for a paper, written from the settings</source>
        <translation>設定から作成した、論文用の段落</translation>
    </message>
    <message>
        <source>A patient has a fever, and you have not yet asked about aches. What is the probability of Flu? Give two decimals.</source>
        <translation>ある患者に発熱があります。痛みについてはまだ聞いていません。インフルエンザである確率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>A penalty biases the coefficients, so they have no standard errors.</source>
        <translation>罰則があると係数に偏りが出るため、標準誤差は示しません。</translation>
    </message>
    <message>
        <source>A picture is a point</source>
        <translation>画像は点である</translation>
    </message>
    <message>
        <source>A picture of 8 × 8 pixels is a point with 64 features. You will rebuild handwritten digits from a few patterns, and classify them by asking which digit&apos;s patterns rebuild them best.</source>
        <translation>8 × 8 画素の画像は、64 個の特徴量を持つ1つの点です。手書き数字を少数のパターンから再構成し、どの数字のパターンで最もよく再構成できるかによって識別します。</translation>
    </message>
    <message>
        <source>A picture of nothing</source>
        <translation>何もないデータの図</translation>
    </message>
    <message>
        <source>A point far to the left is much nearer to the centre of A than to that of B, yet it is classified as B.</source>
        <translation>ずっと左にある点は、B の中心より A の中心にはるかに近いのに、B と識別されます。</translation>
    </message>
    <message>
        <source>A point needs {count} numbers, each within ±1e100.</source>
        <translation>点には ±1e100 以内の数が {count} 個必要です。</translation>
    </message>
    <message>
        <source>A point that is classified by its own vote is always right. The held-out accuracy and the **True error** show how little that is worth. This is **overfitting**.</source>
        <translation>自分の1票で識別される点は必ず正解になります。検証データの正解率と**真の誤り率**を見れば、それにほとんど価値がないと分かります。これが**過学習**です。</translation>
    </message>
    <message>
        <source>A positive result</source>
        <translation>陽性と言われたら</translation>
    </message>
    <message>
        <source>A prior lies between 0 and 1.</source>
        <translation>事前確率は 0 から 1 の間です。</translation>
    </message>
    <message>
        <source>A probability of 0 or 1 gives an infinite weight, so there is no equation.</source>
        <translation>確率が 0 か 1 だと重みが無限大になるため、式で表せません。</translation>
    </message>
    <message>
        <source>A pump is Sound or Faulty, and we measure its vibration $x$. Each bell on the plot is a class&apos;s density $p(x \mid k)$ times its **prior** $P_k$, its share of all pumps. Bayes&apos; rule gives the **posterior**, the probability of the class once $x$ is known:

$$P(k \mid x) = \frac{P_k \, p(x \mid k)}{\sum_j P_j \, p(x \mid j)}$$</source>
        <translation>ポンプは正常か故障のどちらかで、その振動 $x$ を測ります。図の各山は、クラス条件付き確率（密度）$p(x \mid k)$ に、そのクラスの割合である**事前確率** $P_k$ を掛けたものです。ベイズの定理から、$x$ が分かった後のクラスの確率、つまり**事後確率**が求まります。

$$P(k \mid x) = \frac{P_k \, p(x \mid k)}{\sum_j P_j \, p(x \mid j)}$$</translation>
    </message>
    <message>
        <source>A real difference would show in the held-out accuracy. Try the **PCA plane** too.</source>
        <translation>本物の差なら、検証データの正解率に現れるはずです。**主成分平面**も試してみましょう。</translation>
    </message>
    <message>
        <source>A report says: &quot;We took five spectra from each of 20 tumours, and chose the 10 best of 1,000 wavelengths. Leaving out one spectrum at a time, our classifier was 98% accurate.&quot;

The panels show your colleague&apos;s 8 genes again, as a reminder of what noise can score.</source>
        <translation>ある報告にこうあります。「20 個の腫瘍から5本ずつスペクトルを取り、1,000 の波長から最良の 10 個を選んだ。スペクトルを1本ずつ抜いて検証したところ、正解率は 98% だった。」

パネルには、雑音でもどれほどの成績が出るかの参考に、同僚の8個の遺伝子をもう一度示しています。</translation>
    </message>
    <message>
        <source>A report says: &quot;We whitened the data, so each class has the identity as its covariance.&quot;</source>
        <translation>あるレポートに「データを白色化したので、各クラスの共分散行列は単位行列である」と書かれています。</translation>
    </message>
    <message>
        <source>A round cloud is still round after any rotation, so there are infinitely many whitenings. ZCA is the one that moves the points least, so its axes still resemble length and width.</source>
        <translation>丸い雲はどう回転しても丸いので、白色化は無数にあります。ZCA はその中で点の移動が最も小さく、軸は元の長さと幅に近いままです。</translation>
    </message>
    <message>
        <source>A row is rejected when its largest posterior is below this. Zero rejects none.</source>
        <translation>最大の事後確率がこの値未満のサンプルをリジェクトします。0 ならリジェクトしません。</translation>
    </message>
    <message>
        <source>A row needs {count} values.</source>
        <translation>1行には {count} 個の値が必要です。</translation>
    </message>
    <message>
        <source>A row with a count lies in many folds.</source>
        <translation>度数のある行は、複数の分割にまたがります。</translation>
    </message>
    <message>
        <source>A row with a weight stands for that many rows.</source>
        <translation>重みのある行は、その数だけの行として数えました。</translation>
    </message>
    <message>
        <source>A row&apos;s score is its original values times these, plus the constant.</source>
        <translation>サンプルの判別得点は、元の値にこの係数を掛け、定数を足したものです。</translation>
    </message>
    <message>
        <source>A sample of a million pumps</source>
        <translation>100万台のポンプのサンプル</translation>
    </message>
    <message>
        <source>A sample was assigned to “{name}” if its posterior probability was at least {threshold}.</source>
        <translation>「{name}」の事後確率が{threshold}以上のサンプルを、このクラスに識別した。</translation>
    </message>
    <message>
        <source>A sample whose largest posterior was below {least:g} was rejected, and not counted in rates.</source>
        <translation>最大の事後確率が{least:g}未満のサンプルはリジェクトし、各指標の計算から除いた。</translation>
    </message>
    <message>
        <source>A screening test is right 97% of the time, and is nearly useless. You will find out why from its confusion matrix, meet figures that are harder to fool, and choose a better threshold on the ROC curve.</source>
        <translation>ある検診は 97% 正しいのに、ほとんど役に立ちません。混同行列からその理由を調べ、もっとごまかしにくい指標を学び、ROC曲線でより良いしきい値を選びます。</translation>
    </message>
    <message>
        <source>A second feature helps by what it *adds*, and these two are strongly correlated. Even the best pair loses over half of the separation. The evidence is spread over many features, so we need axes that mix them.</source>
        <translation>2つ目の特徴量が役立つのは、新しく*加える*情報の分だけですが、この2つは強く相関しています。最良の組でも分離の半分以上が失われます。手がかりは多くの特徴量に分散しているので、それらを混ぜ合わせた軸が必要です。</translation>
    </message>
    <message>
        <source>A sensor with less noise</source>
        <translation>雑音の少ないセンサー</translation>
    </message>
    <message>
        <source>A sentence</source>
        <translation>記述</translation>
    </message>
    <message>
        <source>A sheet of Excel holds {rows:,} rows and {columns:,} columns, and this table is larger. Use CSV.</source>
        <translation>この表は Excel のシートの上限（{rows:,} 行、{columns:,} 列）を超えています。CSV を使ってください。</translation>
    </message>
    <message>
        <source>A singular covariance was nevertheless shrunk, by Ledoit and Wolf&apos;s formula.</source>
        <translation>ただし、特異な共分散行列はLedoit–Wolfの式により収縮した。</translation>
    </message>
    <message>
        <source>A skewness beyond ±1, or a ratio over 2, is large. Click a feature for its box plots.</source>
        <translation>歪度が ±1 を、比が 2 を超えると大きいといえます。特徴量をクリックすると箱ひげ図を表示します。</translation>
    </message>
    <message>
        <source>A slice of the full model. The colour agrees with it for {share} of the points.</source>
        <translation>全特徴量のモデルの断面。{share} の点で、色がモデルと一致します。</translation>
    </message>
    <message>
        <source>A slight separation</source>
        <translation>わずかな分離</translation>
    </message>
    <message>
        <source>A small $C$ buys a short $w$ and a wide street. The boundary then rests on many rows, so that no single one matters much. A large $C$ leaves it to the few rows where the classes meet.</source>
        <translation>$C$ が小さいと $w$ は短くなり、通りは広がります。境界は多くの行に支えられ、1つの行の影響は小さくなります。$C$ が大きいと、クラスが接するところの少数の行だけで決まります。</translation>
    </message>
    <message>
        <source>A small p means that the covariances differ, or that the classes are not Gaussian.</source>
        <translation>p が小さければ、共分散行列が異なるか、クラスが正規分布に従っていません。</translation>
    </message>
    <message>
        <source>A small p means that these axes separate the class means by more than chance would.</source>
        <translation>p が小さければ、これらの軸は偶然とはいえないほどクラスの平均を分離しています。</translation>
    </message>
    <message>
        <source>A smaller C</source>
        <translation>C を小さくする</translation>
    </message>
    <message>
        <source>A smaller γ</source>
        <translation>γ を小さくする</translation>
    </message>
    <message>
        <source>A soft margin</source>
        <translation>ソフトマージン</translation>
    </message>
    <message>
        <source>A spare component can raise it by closing in on a few chance rows.</source>
        <translation>余った成分が、偶然集まった数行に寄って尤度を上げるから。</translation>
    </message>
    <message>
        <source>A splitter may have up to {limit} folds, unless each is one row or one group.</source>
        <translation>分割器の分割数は {limit} までです。ただし、各分割が 1 行または 1 グループなら制限はありません。</translation>
    </message>
    <message>
        <source>A splitter needs each row of X to be one sample, without a count.</source>
        <translation>分割器を使うには、X の各行が度数のない 1 つのサンプルである必要があります。</translation>
    </message>
    <message>
        <source>A square root needs values from 0 up, but “{column}” holds {value:.6g}.</source>
        <translation>平方根には 0 以上の値が必要ですが、「{column}」に {value:.6g} があります。</translation>
    </message>
    <message>
        <source>A squared distance is a sum over the pixels. Does the order of a sum matter?</source>
        <translation>距離の2乗は、画素についての和です。足す順序は関係あるでしょうか。</translation>
    </message>
    <message>
        <source>A state to reach</source>
        <translation>到達する状態</translation>
    </message>
    <message>
        <source>A state to reach needs at least one goal.</source>
        <translation>到達する状態には、目標が1つ以上必要です。</translation>
    </message>
    <message>
        <source>A step is not defined at this point, so these figures mean nothing.</source>
        <translation>この点ではステップが定義されないため、これらの数値には意味がありません。</translation>
    </message>
    <message>
        <source>A step of length 1 straight across the street changes $f$ by the length of $w$.</source>
        <translation>通りをまっすぐ横切る向きに 1 進むと、$f$ は $w$ の長さだけ変わります。</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>A student&apos;s ID changes the data</source>
        <translation>学籍番号でデータを変える</translation>
    </message>
    <message>
        <source>A subspace for each digit</source>
        <translation>数字ごとの部分空間</translation>
    </message>
    <message>
        <source>A table is written as .csv or .xlsx, not as {suffix}.</source>
        <translation>表は .csv か .xlsx で保存します。{suffix} では保存できません。</translation>
    </message>
    <message>
        <source>A text can have up to {limit:,} characters.</source>
        <translation>テキストは {limit:,} 文字までです。</translation>
    </message>
    <message>
        <source>A thinner ellipse</source>
        <translation>もっと細い楕円</translation>
    </message>
    <message>
        <source>A thousand patients are too few. With more, the two would agree.</source>
        <translation>1,000 人では少なすぎるから。もっと多ければ一致する。</translation>
    </message>
    <message>
        <source>A threshold needs a positive class. Of more than two, name one with positive.</source>
        <translation>しきい値には陽性クラスが必要です。3クラス以上では positive で指定してください。</translation>
    </message>
    <message>
        <source>A threshold needs data with one feature.</source>
        <translation>しきい値には、特徴量が1つのデータが必要です。</translation>
    </message>
    <message>
        <source>A threshold sets the losses. Give one or the other.</source>
        <translation>しきい値は損失を決めます。どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>A threshold that is picked on these same rows makes their rates a little optimistic.</source>
        <translation>同じ行を見てしきい値を選ぶと、その指標はやや楽観的になります。</translation>
    </message>
    <message>
        <source>A tie: {names}. The tie-break gives “{name}”.</source>
        <translation>同点です：{names}。同点時の規則により「{name}」とします。</translation>
    </message>
    <message>
        <source>A tiny $h$ behaves like one nearest neighbour, and a huge one blurs the classes together. Bin width, $k$ and $h$ are the same dial: the amount of **smoothing**.</source>
        <translation>$h$ がごく小さいと最近傍の1点で決めるのと似た結果になり、大きすぎるとクラスがぼやけて混ざります。ビンの幅、$k$、$h$ は、どれも**平滑化**の強さを決める同じつまみです。</translation>
    </message>
    <message>
        <source>A unit is as long across as up, so that a circle is round.</source>
        <translation>縦と横で 1 単位の長さをそろえ、円を円として描きます。</translation>
    </message>
    <message>
        <source>A unit needs a factor other than 0, and numbers within ±1e100.</source>
        <translation>単位の変換には、0 以外の倍率と ±1e100 以内の数が必要です。</translation>
    </message>
    <message>
        <source>A usual row. Click a plot, or type values and levels.</source>
        <translation>典型的な行です。プロットをクリックするか、値や水準を入力してください。</translation>
    </message>
    <message>
        <source>A value below a stated limit was read as half that limit in: {columns}.</source>
        <translation>限界値未満と書かれた値は、その限界値の半分として読みました: {columns}。</translation>
    </message>
    <message>
        <source>A vending machine weighs each coin and measures its diameter. You will describe each kind of coin by a mean and a covariance, and find out why the choice between grams and kilograms can ruin a classifier.</source>
        <translation>自動販売機は、硬貨の重さと直径を測ります。硬貨の種類ごとの特徴を平均と共分散行列で表し、グラムかキログラムかの違いだけで識別器が役に立たなくなる理由を調べます。</translation>
    </message>
    <message>
        <source>A very large class is tested on a random n of its rows.</source>
        <translation>非常に大きいクラスは、無作為に選んだ n 行で検定します。</translation>
    </message>
    <message>
        <source>A wide margin parts most rows of the classes.</source>
        <translation>広いマージンで、各クラスのほとんどの行を分けられます。</translation>
    </message>
    <message>
        <source>A wine&apos;s other features are not at their means.</source>
        <translation>各ワインの他の特徴量は、平均の値ではない。</translation>
    </message>
    <message>
        <source>A word, such as threshold, ROC or save</source>
        <translation>しきい値、ROC、保存などの語</translation>
    </message>
    <message>
        <source>A χ² plot needs measurements whose pooled covariance is not singular, and at least {count:,} rows: one for each class and each feature, and {spare} more.</source>
        <translation>χ² プロットには、共通の共分散行列が正則な数値の特徴量と、{count:,} 行以上（クラス数と特徴量の数の和に {spare} を足した行数）が必要です。</translation>
    </message>
    <message>
        <source>AUC (95% CI)</source>
        <translation>AUC（95%信頼区間）</translation>
    </message>
    <message>
        <source>AUC is of</source>
        <translation>AUCの対象</translation>
    </message>
    <message>
        <source>AUC of {0}</source>
        <translation>{0}の AUC</translation>
    </message>
    <message>
        <source>AUC {area} · {rows}</source>
        <translation>AUC {area} · {rows}</translation>
    </message>
    <message>
        <source>About 100</source>
        <translation>約 100 回</translation>
    </message>
    <message>
        <source>About 15</source>
        <translation>約 15 回</translation>
    </message>
    <message>
        <source>About 30</source>
        <translation>約 30 回</translation>
    </message>
    <message>
        <source>About 30%</source>
        <translation>約 30%</translation>
    </message>
    <message>
        <source>About 40%</source>
        <translation>約 40%</translation>
    </message>
    <message>
        <source>About 50%</source>
        <translation>約 50%</translation>
    </message>
    <message>
        <source>About 50%, for both</source>
        <translation>どちらも約 50%</translation>
    </message>
    <message>
        <source>About 70%</source>
        <translation>約 70%</translation>
    </message>
    <message>
        <source>About 90%</source>
        <translation>約 90%</translation>
    </message>
    <message>
        <source>About 97%</source>
        <translation>約 97%</translation>
    </message>
    <message>
        <source>About StatPR</source>
        <translation>StatPR について</translation>
    </message>
    <message>
        <source>About as well as Fisher&apos;s direction</source>
        <translation>フィッシャーの方向と同じくらい</translation>
    </message>
    <message>
        <source>About half</source>
        <translation>約半分</translation>
    </message>
    <message>
        <source>About half of what it is now</source>
        <translation>今の約半分</translation>
    </message>
    <message>
        <source>About how many tosses bring it under 5%?</source>
        <translation>5% 未満にするには、およそ何回投げればよいでしょうか。</translation>
    </message>
    <message>
        <source>About one in ten, or fewer</source>
        <translation>1割程度か、それ以下</translation>
    </message>
    <message>
        <source>About the mean</source>
        <translation>平均を引く</translation>
    </message>
    <message>
        <source>About the same as on new points</source>
        <translation>新しい点での正解率とほぼ同じ</translation>
    </message>
    <message>
        <source>Above {count:,} features, only the mean is shown.</source>
        <translation>特徴量が {count:,} 個を超えると、平均だけを表示します。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>正解率 (%)</translation>
    </message>
    <message>
        <source>Accuracy and errors</source>
        <translation>正解率と誤り</translation>
    </message>
    <message>
        <source>Accuracy at the priors</source>
        <translation>事前確率での正解率</translation>
    </message>
    <message>
        <source>Accuracy: rows classified rightly / all rows</source>
        <translation>正解率: 正しく識別した数 / 全サンプル数</translation>
    </message>
    <message>
        <source>Aches</source>
        <translation>痛み</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Across, up</source>
        <translation>横軸、縦軸</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>Actual class</source>
        <translation>実際のクラス</translation>
    </message>
    <message>
        <source>Actual ↓ Decided →</source>
        <translation>正解 ↓ 識別 →</translation>
    </message>
    <message>
        <source>Actual ↓ Predicted →</source>
        <translation>正解 ↓ 予測 →</translation>
    </message>
    <message>
        <source>Add &amp;Feature…</source>
        <translation>特徴量を追加(&amp;F)…</translation>
    </message>
    <message>
        <source>Add &amp;Test File…</source>
        <translation>テストファイルを追加(&amp;T)…</translation>
    </message>
    <message>
        <source>Add Feature</source>
        <translation>特徴量の追加</translation>
    </message>
    <message>
        <source>Add Feature…</source>
        <translation>特徴量を追加…</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Add Test File</source>
        <translation>テストファイルの追加</translation>
    </message>
    <message>
        <source>Add a Goal</source>
        <translation>目標を追加</translation>
    </message>
    <message>
        <source>Add a class</source>
        <translation>クラスを追加</translation>
    </message>
    <message>
        <source>Add a component: split the current class, or its current component, into two Gaussians.</source>
        <translation>成分を追加します。選択中のクラスまたは成分を、2つの正規分布に分割します。</translation>
    </message>
    <message>
        <source>Add a row or a feature, change a unit, or copy</source>
        <translation>行や特徴量の追加、単位の変更、コピー</translation>
    </message>
    <message>
        <source>Add a step in the Model panel to see what it makes of them.</source>
        <translation>モデルのパネルでステップを追加すると、その結果を確認できます。</translation>
    </message>
    <message>
        <source>Add a test file in the Data panel first.</source>
        <translation>先に「データ」パネルでテストファイルを追加してください。</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>クラスの追加</translation>
    </message>
    <message>
        <source>Add component</source>
        <translation>成分の追加</translation>
    </message>
    <message>
        <source>Add feature</source>
        <translation>特徴量の追加</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>行の追加</translation>
    </message>
    <message>
        <source>Add test file</source>
        <translation>テストファイルの追加</translation>
    </message>
    <message>
        <source>Add the two variances and twice the covariance. Or ask what the sum tells you about the blue count.</source>
        <translation>2つの分散と、共分散の2倍を足します。あるいは、その和から青の個数について何が分かるかを考えてください。</translation>
    </message>
    <message>
        <source>Add up the diagonal of each table.</source>
        <translation>それぞれの表の対角成分を足してみましょう。</translation>
    </message>
    <message>
        <source>Adding $x_1^2$ and $x_2^2$ as features</source>
        <translation>$x_1^2$ と $x_2^2$ を特徴量に加える</translation>
    </message>
    <message>
        <source>Adding the same grey to every pixel.</source>
        <translation>すべての画素に同じ灰色を足す。</translation>
    </message>
    <message>
        <source>Adds ½ λ ‖w‖² on standardized features. Automatically it is 0, unless the classes are separable or the rows are few for the features.</source>
        <translation>標準化した特徴量の重みに ½ λ ‖w‖² の罰則を加えます。自動では、クラスが線形分離可能なときと、特徴量の数に比べて行が少ないときを除いて 0 です。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Adjust…</source>
        <translation>調整…</translation>
    </message>
    <message>
        <source>After each step</source>
        <translation>各ステップの後</translation>
    </message>
    <message>
        <source>After steps there is no density over the features.</source>
        <translation>ステップを使うと、元の特徴量の上の密度は得られません。</translation>
    </message>
    <message>
        <source>After whitening, what shape is the ellipse of each single class?</source>
        <translation>白色化の後、個々のクラスの楕円はどんな形になりますか。</translation>
    </message>
    <message>
        <source>After {count:,} updates no row is wrong, so it stops.</source>
        <translation>{count:,} 回の更新で誤る行がなくなり、止まります。</translation>
    </message>
    <message>
        <source>Agreement with the full model</source>
        <translation>全特徴量のモデルとの一致率</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>All 200 genes are back. This time the choice will be a **step** of the model, which every fold repeats on its own training rows.</source>
        <translation>200 個の遺伝子をすべて戻しました。今度は選択をモデルの**ステップ**にします。すると、分割ごとに、その学習データだけで選び直します。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>All preprocessing and fitting used the training samples alone.</source>
        <translation>前処理と学習には、学習データのみを用いた。</translation>
    </message>
    <message>
        <source>All preprocessing and fitting were repeated in each fold, without its held-out samples.</source>
        <translation>前処理と学習はすべて、分割ごとに検証データを除いてやり直した。</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>All the discriminant axes were used.</source>
        <translation>判別軸はすべて用いた。</translation>
    </message>
    <message>
        <source>All the features</source>
        <translation>全特徴量</translation>
    </message>
    <message>
        <source>All the rows are in one group, so none can be held out. Choose no group column.</source>
        <translation>すべての行が1つのグループに属するため、検証用に取り分けられる行がありません。グループ列を「なし」にしてください。</translation>
    </message>
    <message>
        <source>All the rows in use are in one fold, so none can be held out.</source>
        <translation>使用中の行がすべて 1 つの分割に入っているため、検証用に取り分けられません。</translation>
    </message>
    <message>
        <source>All tie</source>
        <translation>すべて同順位</translation>
    </message>
    <message>
        <source>Almost 0</source>
        <translation>ほぼ 0</translation>
    </message>
    <message>
        <source>Along the line of the classes, the targets of B go 0, 1, 0. Which way could its function slope instead?</source>
        <translation>クラスの並びに沿って見ると、B の目標値は 0、1、0 です。B の関数は、ほかにどの向きになら傾けるでしょうか。</translation>
    </message>
    <message>
        <source>Along w</source>
        <translation>w への射影</translation>
    </message>
    <message>
        <source>Always deciding the largest class would score {baseline}, which the model does not clearly exceed.</source>
        <translation>常に最大のクラスと答えた場合の正解率は{baseline}であり、モデルがこれを明らかに上回るとはいえない。</translation>
    </message>
    <message>
        <source>Always deciding the largest class would score {baseline}.</source>
        <translation>常に最大のクラスと答えた場合の正解率は{baseline}である。</translation>
    </message>
    <message>
        <source>An AUC of 1 has Wilson&apos;s interval instead.</source>
        <translation>ただし、AUCが1の場合はWilson法を用いた。</translation>
    </message>
    <message>
        <source>An E step and an M step together never lower the likelihood. So EM climbs to a **local maximum**, which depends on its start. It is usual to try several starts and keep the best. EM never looks at the misclassifications.</source>
        <translation>E ステップと M ステップの1組で尤度が下がることはありません。そのため EM は**局所最大**まで登り、どこに着くかは初期値によります。普通は初期値をいくつか試して最良のものを残します。EM は誤識別をまったく見ていません。</translation>
    </message>
    <message>
        <source>An advertisement says: &quot;Our fraud detector is 99.8% accurate.&quot; One payment in a thousand is a fraud.</source>
        <translation>ある広告に「当社の不正検知は正解率 99.8%」とあります。不正は、支払い 1,000 件に1件です。</translation>
    </message>
    <message>
        <source>An answer can have up to {limit:,} characters.</source>
        <translation>答えは {limit:,} 文字までです。</translation>
    </message>
    <message>
        <source>An arrow is how far one pooled deviation of a feature moves a row. The longest are drawn, all enlarged alike.</source>
        <translation>矢印は、特徴量が共通の標準偏差1つ分変わったときのサンプルの動きです。長いものだけを、同じ倍率で拡大して描きます。</translation>
    </message>
    <message>
        <source>An axis with a larger share does more of the separating.</source>
        <translation>寄与率が大きい軸ほど、クラスの分離に役立っています。</translation>
    </message>
    <message>
        <source>An eigenvalue is the sum of squares between classes over that within them.</source>
        <translation>固有値は、クラス間平方和とクラス内平方和の比です（自由度では割りません）。</translation>
    </message>
    <message>
        <source>An ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>An even blend of all 13 features</source>
        <translation>13 個の特徴量を均等に混ぜたもの</translation>
    </message>
    <message>
        <source>An imaginary clinic saw 1,000 patients: 600 with Cold and 400 with Flu. Each line of the **Table** counts the patients with one illness and one pair of symptoms, where 1 is yes and 0 is no. We take these patients as the whole population. You need only the first four columns.</source>
        <translation>架空の診療所に 1,000 人の患者が来ました。かぜが 600 人、インフルエンザが 400 人です。**表**の各行は、病気と症状の組ごとの人数で、1 は「あり」、0 は「なし」です。この患者たちを母集団そのものと見なします。使うのは最初の4列だけです。</translation>
    </message>
    <message>
        <source>An impressive figure</source>
        <translation>見事な数字</translation>
    </message>
    <message>
        <source>An interval from the Wilson intervals of the sensitivity and the specificity</source>
        <translation>感度と特異度のWilson区間から求めた区間</translation>
    </message>
    <message>
        <source>An offset of {offset:g} was added before taking logarithms.</source>
        <translation>対数をとる前に{offset:g}を加えた。</translation>
    </message>
    <message>
        <source>An open curve in two pieces</source>
        <translation>2つに分かれた開いた曲線</translation>
    </message>
    <message>
        <source>An outlier&apos;s typicality in its own class is under 0.05 / N.</source>
        <translation>自分のクラスでの典型度が 0.05 / N 未満の行を外れ値とします。</translation>
    </message>
    <message>
        <source>An outpost</source>
        <translation>飛び地</translation>
    </message>
    <message>
        <source>An output of 4 for a target of 1 would cost 9, though the decision is right. To avoid that, the fit flattens and turns, and its boundary cuts through the classes. Squared error is not the error that we care about.</source>
        <translation>目標値 1 に対して出力が 4 なら、識別は正しいのに損失は 9 です。それを避けるために関数は平たくなって向きを変え、境界がクラスを横切ります。二乗誤差は、本当に減らしたい誤りとは別物です。</translation>
    </message>
    <message>
        <source>Angle of w (degrees)</source>
        <translation>w の角度（度）</translation>
    </message>
    <message>
        <source>Another classifier, **k nearest neighbours** (kNN), lets the five nearest known coins vote. Here &quot;nearest&quot; means plain distance, in the numbers as they were recorded:

$$d^2 = (\Delta \text{weight})^2 + (\Delta \text{diameter})^2$$</source>
        <translation>別の識別器である**k最近傍法**（kNN）は、種類が分かっている硬貨のうち最も近い5枚の多数決で決めます。「近さ」は、記録したままの重さ（weight）と直径（diameter）で測る普通の距離です。

$$d^2 = (\Delta \text{weight})^2 + (\Delta \text{diameter})^2$$</translation>
    </message>
    <message>
        <source>Another loss</source>
        <translation>別の損失</translation>
    </message>
    <message>
        <source>Another sample of generated classes, or nine tenths of a table&apos;s rows</source>
        <translation>生成したクラスでは別の標本、表では9割の行を使います</translation>
    </message>
    <message>
        <source>Another sheet has the same student ID.</source>
        <translation>同じ学籍番号の答案がほかにもあります。</translation>
    </message>
    <message>
        <source>Another whitening</source>
        <translation>もう1つの白色化</translation>
    </message>
    <message>
        <source>Answer sheets</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>解答 {number}</translation>
    </message>
    <message>
        <source>Any factor</source>
        <translation>任意の倍率</translation>
    </message>
    <message>
        <source>Any plane in 45 dimensions shows clusters.</source>
        <translation>45 次元では、どの平面にもまとまりが現れる。</translation>
    </message>
    <message>
        <source>Any rescaling of the features makes the two models agree.</source>
        <translation>特徴量の尺度をどう変えても、2つのモデルは一致するから。</translation>
    </message>
    <message>
        <source>Appendix: discriminant tables</source>
        <translation>付録: 判別分析の表</translation>
    </message>
    <message>
        <source>Appendix: further matrices</source>
        <translation>付録: その他の行列</translation>
    </message>
    <message>
        <source>Appendix: plots</source>
        <translation>付録: プロット</translation>
    </message>
    <message>
        <source>Area under the ROC curve: {rows}</source>
        <translation>ROC曲線下面積: {rows}</translation>
    </message>
    <message>
        <source>Arrows are the correlations with the axes × {factor:g}, for {count:,} of {total:,} features.</source>
        <translation>矢印は各軸との相関係数の{factor:g}倍（特徴量{total:,}個のうち{count:,}個）。</translation>
    </message>
    <message>
        <source>Arrows are the standardized coefficients × {factor:g}, for {count:,} of {total:,} features.</source>
        <translation>矢印は標準化判別係数の{factor:g}倍（特徴量{total:,}個のうち{count:,}個）。</translation>
    </message>
    <message>
        <source>As LDA, and a few axes hold what parts the classes.</source>
        <translation>LDAと同じ仮定で、クラスの違いは少数の軸に収まります。</translation>
    </message>
    <message>
        <source>As an image: {width:,} × {height:,} pixels</source>
        <translation>画像の大きさ: {width:,} × {height:,} ピクセル</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>同等以上</translation>
    </message>
    <message>
        <source>As in version 1</source>
        <translation>バージョン 1 と同じ</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>As the model sees it</source>
        <translation>モデルへの入力</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>元のまま</translation>
    </message>
    <message>
        <source>As they are now, for both</source>
        <translation>どちらも今のまま</translation>
    </message>
    <message>
        <source>As understood</source>
        <translation>読み込み結果</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>元のテキスト</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>確認する</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>解答形式</translation>
    </message>
    <message>
        <source>Ask for a prediction first</source>
        <translation>先に予想させる</translation>
    </message>
    <message>
        <source>Ask the neighbours</source>
        <translation>近くの硬貨に聞く</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>仮定の確認</translation>
    </message>
    <message>
        <source>At $\theta = 0.5$</source>
        <translation>$\theta = 0.5$ のとき</translation>
    </message>
    <message>
        <source>At $x = 5$ the true density of Sound is 1.95 times that of Faulty. What loss $L$ puts the true boundary there? Work it out to one decimal, and then try it on the fitted one.</source>
        <translation>$x = 5$ では、正常の真の密度は故障の 1.95 倍です。真の識別境界がそこに来る損失 $L$ はいくつですか。小数第1位まで計算してから、学習した識別境界で試してみましょう。</translation>
    </message>
    <message>
        <source>At a point</source>
        <translation>ある点での計算</translation>
    </message>
    <message>
        <source>At least one class needs a prior above zero.</source>
        <translation>少なくとも1つのクラスの事前確率が正である必要があります。</translation>
    </message>
    <message>
        <source>At most {most:,} cells can be copied at once.</source>
        <translation>一度にコピーできるのは {most:,} セルまでです。</translation>
    </message>
    <message>
        <source>At present every mistake costs 1, and naive Bayes says Flu only for both symptoms. That catches 65% of the patients with Flu (its *recall*). The doctor wants it to say Flu for a fever alone too, but not for aches alone.</source>
        <translation>いまはどの誤りの損失も 1 で、ナイーブベイズは両方の症状があるときだけインフルエンザとします。これで見つかるのはインフルエンザの患者の 65%（*再現率*）です。医師は、発熱だけの場合もインフルエンザとし、痛みだけの場合はそうしないことを望んでいます。</translation>
    </message>
    <message>
        <source>At priors</source>
        <translation>事前確率</translation>
    </message>
    <message>
        <source>At right angles to the line between the means, the two means have the same shadow. A bad projection can hide a difference that is obvious in the plane.</source>
        <translation>平均を結ぶ直線と直角の方向では、2つの平均の影が重なります。射影が悪いと、平面では明らかな違いも隠れてしまいます。</translation>
    </message>
    <message>
        <source>At the circle, sensitivity is {sensitivity:.3f} and specificity {specificity:.3f}.</source>
        <translation>丸印での感度は{sensitivity:.3f}、特異度は{specificity:.3f}。</translation>
    </message>
    <message>
        <source>At the priors: each class counts as much as its prior, whatever its number of rows.</source>
        <translation>事前確率での値：行数によらず、各クラスを事前確率で重み付けします。</translation>
    </message>
    <message>
        <source>At the same height.</source>
        <translation>同じ高さになる。</translation>
    </message>
    <message>
        <source>At what vibration is the **Fitted boundary**? Give two decimals.</source>
        <translation>**学習した識別境界**は、振動がいくつの位置にありますか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Attempts {number}</source>
        <translation>解答回数 {number}</translation>
    </message>
    <message>
        <source>Atypical</source>
        <translation>非典型の行</translation>
    </message>
    <message>
        <source>Atypical: the typicality in the likeliest class is under 0.01</source>
        <translation>非典型: 第1候補のクラスでの典型度が 0.01 未満</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic choice</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Automatic: {error} held-out error (95% interval {low} to {high})</source>
        <translation>自動: 検証の誤り率 {error}（95% 区間 {low}～{high}）</translation>
    </message>
    <message>
        <source>Automatically, as many as do best in an inner validation, or as the stepwise rule enters.</source>
        <translation>自動では、内側の交差検証で最良となる数か、ステップワイズ法が投入した数になります。</translation>
    </message>
    <message>
        <source>Automatically, as many as do best in an inner validation.</source>
        <translation>自動では、内側の交差検証で最良となる数になります。</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>自動保存</translation>
    </message>
    <message>
        <source>Autosave failed, so unsaved work would not survive a crash.

{reason}</source>
        <translation>自動保存に失敗しました。異常終了すると未保存の作業が失われます。

{reason}</translation>
    </message>
    <message>
        <source>Average precision {area}</source>
        <translation>平均適合率 {area}</translation>
    </message>
    <message>
        <source>Axes D′</source>
        <translation>軸の数 D′</translation>
    </message>
    <message>
        <source>Axes and options</source>
        <translation>軸とオプション</translation>
    </message>
    <message>
        <source>B must stay broader than A in every direction, but not equally so. Try variances of 9 and 1.7 for B.</source>
        <translation>B がどの方向でも A より広いまま、方向によって差をつけます。B の分散を 9 と 1.7 にしてみましょう。</translation>
    </message>
    <message>
        <source>B wins far to the left and right, and A wins far above and below, so neither can enclose the other. The two eigenvalues have opposite signs.</source>
        <translation>左右の遠くでは B、上下の遠くでは A が選ばれるので、どちらも相手を囲めません。2つの固有値の符号は逆です。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Back to grams. **Linear discriminant analysis** (LDA) measures the distance to each class mean in units of the classes&apos; own spread. This is the Mahalanobis distance:

$$d^2 = (x - \mu)^T \Sigma^{-1} (x - \mu)$$</source>
        <translation>グラムに戻しました。**線形判別分析**（LDA）は、各クラスの平均までの距離を、クラス自身のばらつきを単位にして測ります。これがマハラノビス距離です。

$$d^2 = (x - \mu)^T \Sigma^{-1} (x - \mu)$$</translation>
    </message>
    <message>
        <source>Back to ten features and 12 points. **Regularized** discriminant analysis has two sliders. **Pooling** blends each class&apos;s covariance with the shared one. **Shrinkage** fades the correlations towards zero. With both at 0, it is QDA.</source>
        <translation>10 個の特徴量、12 点に戻ります。**正則化判別分析**には2つのスライダーがあります。**共通化**は、各クラスの共分散行列に共通のものを混ぜます。**収縮**は、相関を 0 に近づけます。どちらも 0 なら QDA です。</translation>
    </message>
    <message>
        <source>Back to the wine, whose picture looked much like that of the noise. This page of the **Fisher** panel tests it in several ways. One of them shuffles the labels many times, and finds Fisher&apos;s plane again each time.</source>
        <translation>ワインに戻ります。その図は、雑音の図とよく似ていました。**フィッシャー**パネルのこのページでは、いくつかの方法で図を確かめます。その1つは、ラベルを何度もシャッフルし、そのたびにフィッシャー平面を求め直す方法です。</translation>
    </message>
    <message>
        <source>Badly on both</source>
        <translation>どちらでも悪い</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>バランス正解率</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>バランス正解率</translation>
    </message>
    <message>
        <source>Balanced: the mean of the classes&apos; recalls.</source>
        <translation>バランス正解率：各クラスの再現率の平均。</translation>
    </message>
    <message>
        <source>Bandwidth h</source>
        <translation>バンド幅 h</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>縦棒</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準値</translation>
    </message>
    <message>
        <source>Baseline: the accuracy of always deciding the largest class.</source>
        <translation>基準値：常に最大のクラスと識別したときの正解率。</translation>
    </message>
    <message>
        <source>Bayes boundary</source>
        <translation>ベイズ識別境界</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>ベイズ誤り率</translation>
    </message>
    <message>
        <source>Bayes&apos; rule on Parzen-window (kernel) density estimates</source>
        <translation>パルツェン密度推定（カーネル密度推定）に基づくベイズの識別規則</translation>
    </message>
    <message>
        <source>Bayes&apos; rule on histogram density estimates</source>
        <translation>ヒストグラム法の密度推定に基づくベイズの識別規則</translation>
    </message>
    <message>
        <source>Bayes&apos; rule takes probabilities as readily as densities. With equal priors:

$$P(B \mid x) = \frac{p(x \mid B)}{p(x \mid A) + p(x \mid B)}$$</source>
        <translation>ベイズの定理は、密度と同じように確率にも使えます。事前確率が等しければ、次のようになります。

$$P(B \mid x) = \frac{p(x \mid B)}{p(x \mid A) + p(x \mid B)}$$</translation>
    </message>
    <message>
        <source>Bayes&apos; rule, with a multinomial distribution for each class</source>
        <translation>クラスごとに多項分布を仮定したベイズの識別規則</translation>
    </message>
    <message>
        <source>Bayes&apos; rule, with an independent Poisson distribution for each feature</source>
        <translation>特徴量ごとに独立なポアソン分布を仮定したベイズの識別規則</translation>
    </message>
    <message>
        <source>Bayes&apos; rule, with an independent binomial distribution for each feature</source>
        <translation>特徴量ごとに独立な二項分布を仮定したベイズの識別規則</translation>
    </message>
    <message>
        <source>Bayes&apos; rule: priors, losses and reject</source>
        <translation>ベイズの識別規則: 事前確率、損失、リジェクト</translation>
    </message>
    <message>
        <source>Beech</source>
        <translation>ブナ</translation>
    </message>
    <message>
        <source>Before this step</source>
        <translation>このステップの前</translation>
    </message>
    <message>
        <source>Before, $w \cdot z = {-1.8}$, which is the wrong sign.</source>
        <translation>処理の前は $w \cdot z = {-1.8}$ で、符号が誤っています。</translation>
    </message>
    <message>
        <source>Benjamini and Hochberg&apos;s false discovery rate: the share of false finds to expect among the features with this p or less.</source>
        <translation>Benjamini-Hochberg法の偽発見率。p がこの値以下の特徴量のうち、誤った発見が占めると見込まれる割合です。</translation>
    </message>
    <message>
        <source>Beside **Turn w to**, press **Means**. What is $J$? Give all the decimals that are shown.</source>
        <translation>**w の向き**の横の**平均**を押してください。$J$ はいくつですか。表示されている桁まで答えてください。</translation>
    </message>
    <message>
        <source>Beside **Turn w to**, press **Means**. What share of the best possible score does this direction reach? Give two decimals.</source>
        <translation>**w の向き**の横の**平均**を押してください。この方向の評価値は、可能な最大の値のどれだけの割合ですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Best (optimistic)</source>
        <translation>最良（楽観的）</translation>
    </message>
    <message>
        <source>Best pairs of {count} features: click to show one</source>
        <translation>{count} 特徴量中の良い組: クリックで表示</translation>
    </message>
    <message>
        <source>Best pairs: click to show one</source>
        <translation>良い組: クリックで表示</translation>
    </message>
    <message>
        <source>Best subset</source>
        <translation>最良の部分集合</translation>
    </message>
    <message>
        <source>Best {count} in folds</source>
        <translation>分割で上位{count}個</translation>
    </message>
    <message>
        <source>Better, but not as well as LDA</source>
        <translation>良くなるが、LDA には及ばない</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>クラス間</translation>
    </message>
    <message>
        <source>Between Fisher&apos;s direction and the line between the means</source>
        <translation>フィッシャーの方向と、平均を結ぶ方向の中間</translation>
    </message>
    <message>
        <source>Between the extremes</source>
        <translation>両極端の間</translation>
    </message>
    <message>
        <source>Between-class scatter S_B</source>
        <translation>クラス間変動行列 S_B</translation>
    </message>
    <message>
        <source>Bhattacharyya</source>
        <translation>Bhattacharyya</translation>
    </message>
    <message>
        <source>Binomial</source>
        <translation>二項分布</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>ビンの数</translation>
    </message>
    <message>
        <source>Biplot</source>
        <translation>バイプロット</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Blue is positive and red negative. Fisher&apos;s axes are standardized: each weight is multiplied by its pixel&apos;s deviation within the classes, so a constant pixel is blank.</source>
        <translation>青は正、赤は負です。フィッシャーの軸は標準化してあります。重みに各画素のクラス内標準偏差を掛けるので、値が一定の画素は空白になります。</translation>
    </message>
    <message>
        <source>Blue is positive and red negative. Under each is its share of the sum of squares.</source>
        <translation>青は正、赤は負です。下の数字は、平方和に占める割合です。</translation>
    </message>
    <message>
        <source>Both accuracies fall.</source>
        <translation>どちらの正解率も下がる。</translation>
    </message>
    <message>
        <source>Both accuracies rise.</source>
        <translation>どちらの正解率も上がる。</translation>
    </message>
    <message>
        <source>Both classes are now round and of one size. Drag the knobs on an ellipse to reshape it, or click a class in the **Classes** panel and type its covariance.</source>
        <translation>今は、どちらのクラスも同じ大きさの円です。楕円のつまみをドラッグして変形するか、**クラス**パネルでクラスをクリックして共分散行列を入力します。</translation>
    </message>
    <message>
        <source>Both rank by F, and a fold has nine tenths of the patients. Who is missing from its ranking?</source>
        <translation>どちらもF値で順位づけし、各分割には患者の 9 割がいます。その順位づけに入っていないのは誰でしょうか。</translation>
    </message>
    <message>
        <source>Both tables in this lab are random numbers, with nothing to find. You will see each of them score well in cross-validation, find the leak, and close it.</source>
        <translation>この演習の2つの表はどちらも乱数で、見つけるべきものは何もありません。それでも交差検証でよい成績が出るのを確かめ、情報の漏れを見つけてふさぎます。</translation>
    </message>
    <message>
        <source>Both variances are now 1, and the other entry is the correlation that the raw features had. Stretching each axis cannot remove a tilt.</source>
        <translation>分散はどちらも 1 になり、残りの成分は元の特徴量の相関係数になります。各軸を伸び縮みさせても、傾きはなくせません。</translation>
    </message>
    <message>
        <source>Boundaries from 20 other samples</source>
        <translation>別の標本 20 組の識別境界</translation>
    </message>
    <message>
        <source>Boundary equation</source>
        <translation>識別境界の式</translation>
    </message>
    <message>
        <source>Boundary on one feature</source>
        <translation>1次元の識別境界</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Box plots</source>
        <translation>箱ひげ図</translation>
    </message>
    <message>
        <source>Box&apos;s M</source>
        <translation>Box の M 検定</translation>
    </message>
    <message>
        <source>Box&apos;s M finds no difference between the classes&apos; covariances</source>
        <translation>Box の M 検定では、クラス間で共分散行列の違いは見つかりません</translation>
    </message>
    <message>
        <source>Box&apos;s M is undefined, as class “{name}” has no spread in some direction</source>
        <translation>クラス「{name}」にばらつきのない方向があるため、Box の M は定義されません</translation>
    </message>
    <message>
        <source>Box&apos;s M of {d:,} features needs {least:,} rows a class to be trusted, and “{name}” has {count:,}</source>
        <translation>特徴量 {d:,} 個の Box の M 検定を信頼するには各クラスに {least:,} 行が必要ですが、「{name}」は {count:,} 行です</translation>
    </message>
    <message>
        <source>Box&apos;s M, homogeneity</source>
        <translation>BoxのM, 等分散性</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄銅貨</translation>
    </message>
    <message>
        <source>Brass and Silver</source>
        <translation>黄銅貨と銀貨</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>乳がん</translation>
    </message>
    <message>
        <source>Brier score {value}</source>
        <translation>Brierスコア {value}</translation>
    </message>
    <message>
        <source>Brier score: the mean of (posterior − outcome)², where the outcome is 1 or 0</source>
        <translation>Brierスコア: (事後確率 − 結果)² の平均。結果は 1 または 0</translation>
    </message>
    <message>
        <source>Bring one island of A towards the other, and let go. BIC chooses again on release.</source>
        <translation>A の一方の島をもう一方に近づけて、手を離します。BIC は離したときに選び直します。</translation>
    </message>
    <message>
        <source>Broader one way, narrower the other</source>
        <translation>横は広く、縦は狭く</translation>
    </message>
    <message>
        <source>By F, from the largest.</source>
        <translation>F の大きい順です。</translation>
    </message>
    <message>
        <source>By nearby rows</source>
        <translation>近くの行による手法</translation>
    </message>
    <message>
        <source>By that shortcut, how many of the 600 patients with Cold should have both symptoms? Give a whole number.</source>
        <translation>この近道によると、かぜの患者 600 人のうち、両方の症状がある人は何人のはずですか。整数で答えてください。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>確率の較正</translation>
    </message>
    <message>
        <source>Calibration of the posteriors, with 95% intervals. The Brier score is {score:.3f}.</source>
        <translation>事後確率の較正と95%信頼区間。Brierスコアは{score:.3f}。</translation>
    </message>
    <message>
        <source>Calling every payment honest scores 99.9%, so the figure alone shows nothing. Ask for the confusion matrix on held-out payments, or for the recall and the precision on frauds.</source>
        <translation>すべての支払いを正当とするだけで 99.9% になるので、この数字だけでは何も分かりません。検証データでの混同行列か、不正についての再現率と適合率を求めます。</translation>
    </message>
    <message>
        <source>Calls by day and night (Poisson)</source>
        <translation>昼と夜の着信数（ポアソン分布）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelled. It starts again at the next change.</source>
        <translation>キャンセルしました。次の変更で再開します。</translation>
    </message>
    <message>
        <source>Canonical correlation</source>
        <translation>正準相関係数</translation>
    </message>
    <message>
        <source>Canonical plot</source>
        <translation>正準プロット</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>図の説明</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Capture as a New Step</source>
        <translation>新しいステップとして記録</translation>
    </message>
    <message>
        <source>Casewise statistics</source>
        <translation>ケースごとの統計</translation>
    </message>
    <message>
        <source>Categorical features ({names}) were coded by an indicator for each level but the first.</source>
        <translation>カテゴリの特徴量（{names}）は、最初の水準を基準とするダミー変数に変換した。</translation>
    </message>
    <message>
        <source>Categorical features ({names}) were modelled by the shares of their levels.</source>
        <translation>カテゴリの特徴量（{names}）は、各水準の割合でモデル化した。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Cells of text treated as missing: {count:,}. The first is “{cell}” in line {line}, column “{column}”.</source>
        <translation>文字列のセル {count:,} 個を欠損値として扱いました。最初は {line} 行目、列「{column}」の「{cell}」です。</translation>
    </message>
    <message>
        <source>Cells with and without a per cent sign were put on one scale in: {columns}.</source>
        <translation>パーセント記号のあるセルとないセルを同じ尺度にそろえました: {columns}。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心化</translation>
    </message>
    <message>
        <source>Centre, rotate, then scale</source>
        <translation>中心化、回転、拡大縮小の順に再生</translation>
    </message>
    <message>
        <source>Centred log-ratio</source>
        <translation>中心化対数比</translation>
    </message>
    <message>
        <source>Centring subtracts this from every row.</source>
        <translation>中心化では、各サンプルからこれを引きます。</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>クラスの重心</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>偶然の一致</translation>
    </message>
    <message>
        <source>Chance agreement</source>
        <translation>偶然による一致率</translation>
    </message>
    <message>
        <source>Chance agreement multiplies each row&apos;s total by its column&apos;s.</source>
        <translation>偶然による一致率は、各行の合計と対応する列の合計の積から求めます。</translation>
    </message>
    <message>
        <source>Chance agreement multiplies the totals of the positive class, and of all the others.</source>
        <translation>偶然による一致率は、陽性クラスとそれ以外のそれぞれについて、合計の積から求めます。</translation>
    </message>
    <message>
        <source>Change **Kernel scale γ** until each bump covers little but its own row.</source>
        <translation>それぞれの小山がほぼ自分の行しか覆わなくなるまで、**カーネル係数 γ** を変えます。</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>単位の変更</translation>
    </message>
    <message>
        <source>Change Unit or Name…</source>
        <translation>単位や名前を変更…</translation>
    </message>
    <message>
        <source>Change component</source>
        <translation>成分の変更</translation>
    </message>
    <message>
        <source>Change distribution</source>
        <translation>分布の変更</translation>
    </message>
    <message>
        <source>Change losses</source>
        <translation>損失の変更</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>モデルの変更</translation>
    </message>
    <message>
        <source>Change n</source>
        <translation>n の変更</translation>
    </message>
    <message>
        <source>Change only the height of B, to make the boundary two parallel lines. Typing is easier than dragging.</source>
        <translation>B の高さだけを変えて、識別境界を平行な2直線にしてください。ドラッグより入力のほうが簡単です。</translation>
    </message>
    <message>
        <source>Change positive class</source>
        <translation>陽性クラスの変更</translation>
    </message>
    <message>
        <source>Change priors</source>
        <translation>事前確率の変更</translation>
    </message>
    <message>
        <source>Change rejection</source>
        <translation>リジェクトの変更</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>シードの変更</translation>
    </message>
    <message>
        <source>Change steps</source>
        <translation>ステップの変更</translation>
    </message>
    <message>
        <source>Change the current class&apos;s colour</source>
        <translation>選択中のクラスの色を変更</translation>
    </message>
    <message>
        <source>Change the number of features</source>
        <translation>特徴量の数の変更</translation>
    </message>
    <message>
        <source>Change threshold</source>
        <translation>しきい値の変更</translation>
    </message>
    <message>
        <source>Change trials</source>
        <translation>試行回数の変更</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>単位の変更</translation>
    </message>
    <message>
        <source>Change validation</source>
        <translation>検証法の変更</translation>
    </message>
    <message>
        <source>Change whitening</source>
        <translation>白色化の変更</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>判定中</translation>
    </message>
    <message>
        <source>Checks of assumptions</source>
        <translation>仮定の確認</translation>
    </message>
    <message>
        <source>Checks of assumptions that are worth a look: {names}.</source>
        <translation>仮定の確認で注意を要する項目: {names}。</translation>
    </message>
    <message>
        <source>Choice of classes</source>
        <translation>クラスの選択</translation>
    </message>
    <message>
        <source>Choice of features</source>
        <translation>特徴量の選択</translation>
    </message>
    <message>
        <source>Choose **Edit ▸ Change Unit…**, and for the weight choose the **Conversion** g → kg. Look at the regions and at the accuracy. What went wrong?</source>
        <translation>**編集 ▸ 単位を変更…** を開き、重さの**変換**で g → kg を選んでください。識別領域と正解率を見ましょう。何がいけなかったのでしょうか。</translation>
    </message>
    <message>
        <source>Choose **Edit ▸ Change Unit…**, and for the weight choose the **Conversion** g → kg. What is the **Held out** accuracy now?</source>
        <translation>**編集 ▸ 単位を変更…** を開き、重さの**変換**で g → kg を選んでください。**検証**の正解率はいくつになりましたか。</translation>
    </message>
    <message>
        <source>Choose **Fisher plane**, and compare the two accuracies. Where do the clusters come from?</source>
        <translation>**フィッシャー平面**を選び、2つの正解率を比べてください。このまとまりはどこから来たのでしょうか。</translation>
    </message>
    <message>
        <source>Choose **Fisher plane**, and look at the training accuracy. What is the **Held out** accuracy?</source>
        <translation>**フィッシャー平面**を選び、学習データの正解率を見てください。**検証**の正解率はいくつですか。</translation>
    </message>
    <message>
        <source>Choose **PCA plane** in the plot&apos;s title bar. Two varieties still overlap. Look at the features&apos; sizes in **Statistics**. What is PC1, in effect?</source>
        <translation>図のタイトルバーで**主成分平面**を選んでください。2つの品種はまだ重なっています。**統計量**で各特徴量の大きさを見ましょう。PC1 は実質的に何ですか。</translation>
    </message>
    <message>
        <source>Choose Automatically</source>
        <translation>個数を自動で選ぶ</translation>
    </message>
    <message>
        <source>Choose LDA in the toolbar, and compare the true errors. **Edit ▸ Resample** draws new points. What is in LDA&apos;s favour here?</source>
        <translation>ツールバーで LDA を選び、真の誤り率を比べてください。**編集 ▸ 再サンプリング**で新しい点を引けます。ここで LDA に有利なのはどの点ですか。</translation>
    </message>
    <message>
        <source>Choose LDA in the toolbar. What is its **True error**? **Edit ▸ Resample** draws new points, if you want to compare the two again.</source>
        <translation>ツールバーで LDA を選んでください。**真の誤り率**はいくつですか。もう一度比べたいときは、**編集 ▸ 再サンプリング**で点を取り直せます。</translation>
    </message>
    <message>
        <source>Choose LDA under **Model** in the toolbar, and look at its **True error**. What would bring that down?</source>
        <translation>ツールバーの**モデル**で LDA を選び、**真の誤り率**を見てください。これを下げられるのはどれですか。</translation>
    </message>
    <message>
        <source>Choose LDA under **Model** in the toolbar. Its **True error** is several points above the **Bayes error**. What would close most of that gap?</source>
        <translation>ツールバーの**モデル**で LDA を選んでください。その**真の誤り率**は、**ベイズ誤り率**より数ポイント高くなります。この差の大半をなくせるのはどれですか。</translation>
    </message>
    <message>
        <source>Choose LDA under **Model** in the toolbar. What is its **True error**?</source>
        <translation>ツールバーの**モデル**で LDA を選んでください。**真の誤り率**はいくつですか。</translation>
    </message>
    <message>
        <source>Choose a **Bandwidth h** for which the true error is within 4 points of the Bayes error.</source>
        <translation>真の誤り率とベイズ誤り率の差が 4 ポイント以内になる**バンド幅 h** を選んでください。</translation>
    </message>
    <message>
        <source>Choose a direction $w$, and replace each point $x$ by one number, $t = w^T x$: its shadow on the line along $w$. The **Fisher** panel shows the points with the arrow $w$, and the histograms of their shadows.</source>
        <translation>方向 $w$ を選び、各点 $x$ を1つの数 $t = w^T x$ に置き換えます。これは $w$ の方向の直線に落ちる影です。**フィッシャー**パネルには、点と矢印 $w$、そして影のヒストグラムがあります。</translation>
    </message>
    <message>
        <source>Choose a label first.</source>
        <translation>先にラベルを選んでください。</translation>
    </message>
    <message>
        <source>Choose a metric. Strongly lit cells are above the line, and all lit cells below it.</source>
        <translation>指標を選んでください。濃い色のセルが分子、色の付いたすべてのセルが分母です。</translation>
    </message>
    <message>
        <source>Choose a plane in which the colour agrees with the full model for every wine.</source>
        <translation>すべてのワインで、色が全特徴量のモデルと一致する平面を選んでください。</translation>
    </message>
    <message>
        <source>Choose classes</source>
        <translation>クラスの選択</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>列の選択</translation>
    </message>
    <message>
        <source>Choose group</source>
        <translation>グループの選択</translation>
    </message>
    <message>
        <source>Choose label</source>
        <translation>ラベルの選択</translation>
    </message>
    <message>
        <source>Choose logistic regression under **Model** in the toolbar. Why does the outpost no longer matter?</source>
        <translation>ツールバーの**モデル**でロジスティック回帰を選んでください。飛び地が影響しなくなるのはなぜですか。</translation>
    </message>
    <message>
        <source>Choose one of the answers first.</source>
        <translation>先に答えを1つ選んでください。</translation>
    </message>
    <message>
        <source>Choose the best diagnosis for each cell. What share of the 1,000 patients does your rule still get wrong?</source>
        <translation>セルごとに最善の診断を選んでください。その規則でも誤る患者は、1,000 人のうちどれだけの割合ですか。</translation>
    </message>
    <message>
        <source>Choose the features</source>
        <translation>特徴量を選択</translation>
    </message>
    <message>
        <source>Choose the models</source>
        <translation>モデルを選択</translation>
    </message>
    <message>
        <source>Choose the models to compare, with the button in this panel&apos;s title bar.</source>
        <translation>このパネルのタイトルバーのボタンで、比較するモデルを選んでください。</translation>
    </message>
    <message>
        <source>Choose two different classes.</source>
        <translation>異なる2つのクラスを選んでください。</translation>
    </message>
    <message>
        <source>Chosen from the training rows, and again inside each fold. The value in use is shown.</source>
        <translation>学習データから選び、検証では分割ごとに選び直します。使用中の値を表示します。</translation>
    </message>
    <message>
        <source>Chosen in folds</source>
        <translation>分割での選択率</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Class covariance</source>
        <translation>クラスの共分散行列</translation>
    </message>
    <message>
        <source>Class name</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>Class not in use</source>
        <translation>未使用のクラス</translation>
    </message>
    <message>
        <source>Class shares</source>
        <translation>クラスの割合</translation>
    </message>
    <message>
        <source>Class sizes</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Class “{name}” has few rows for the features</source>
        <translation>クラス「{name}」は特徴量の数に対して行が少ない</translation>
    </message>
    <message>
        <source>Class “{name}” has only one distinct row, so it borrows the pooled covariance.</source>
        <translation>クラス「{name}」には異なるサンプルが1つしかないため、共通の共分散行列を使います。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Classes left out for having no complete row: {names}.</source>
        <translation>欠損のない行がないため除外したクラス: {names}。</translation>
    </message>
    <message>
        <source>Classes left out for having no rows: {names}.</source>
        <translation>サンプルのないクラスを除きました: {names}。</translation>
    </message>
    <message>
        <source>Classes that lie within one group, so that no fold can both learn and test them: {names}.</source>
        <translation>1つのグループに収まっているため、学習と検証の両方には使えないクラス: {names}。</translation>
    </message>
    <message>
        <source>Classes whose mean scores lie far apart on an axis are separated by it.</source>
        <translation>ある軸で判別得点の平均が離れているクラスは、その軸で分離されます。</translation>
    </message>
    <message>
        <source>Classification functions</source>
        <translation>線形識別関数</translation>
    </message>
    <message>
        <source>Classification rates</source>
        <translation>識別性能</translation>
    </message>
    <message>
        <source>Classify new samples by the model on show, learnt from all the training rows.</source>
        <translation>全学習データで学習した現在のモデルで、新しいサンプルを識別します。</translation>
    </message>
    <message>
        <source>Classify on These Axes</source>
        <translation>この軸で識別</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>Click **Silver** in the **Classes** panel. What is its mean diameter, in cm?</source>
        <translation>**クラス**パネルで**銀貨**をクリックしてください。直径の平均は何 cm ですか。</translation>
    </message>
    <message>
        <source>Click a heading to sort.</source>
        <translation>見出しをクリックすると並べ替えます。</translation>
    </message>
    <message>
        <source>Click a plot to use its procedure.</source>
        <translation>図をクリックすると、その手順を使います。</translation>
    </message>
    <message>
        <source>Click a role to change it, say to Category.</source>
        <translation>役割をクリックすると、カテゴリなどに変更できます。</translation>
    </message>
    <message>
        <source>Click a step to see the features in and out after it.</source>
        <translation>ステップをクリックすると、その後の投入済みと未投入の特徴量を表示します。</translation>
    </message>
    <message>
        <source>Click each class in the **Classes** panel, and compare their means. If the scale broke, and left only the diameter, which two would the machine confuse most?</source>
        <translation>**クラス**パネルで各クラスをクリックし、平均を比べてください。はかりが壊れて直径しか測れなくなったら、機械が最も取り違えるのはどの2つですか。</translation>
    </message>
    <message>
        <source>Click for one point of the current class, or drag for many.</source>
        <translation>クリックで選択中のクラスの点を1つ、ドラッグで多数描きます。</translation>
    </message>
    <message>
        <source>Click the curve to use a size.</source>
        <translation>曲線をクリックすると、その個数を使います。</translation>
    </message>
    <message>
        <source>Clinic</source>
        <translation>診療所</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close Samples</source>
        <translation>サンプルを閉じる</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Coin A lands heads with probability $\theta = 0.3$, and coin B with $\theta = 0.6$. One of them is tossed $n = 10$ times, and we are told only the number of heads $x$. Its distribution is **binomial**:

$$p(x) = \binom{n}{x} \theta^x (1 - \theta)^{n - x}$$</source>
        <translation>表が出る確率は、硬貨 A では $\theta = 0.3$、硬貨 B では $\theta = 0.6$ です。どちらかを $n = 10$ 回投げ、表の回数 $x$ だけを知らされます。この回数は**二項分布**に従います。

$$p(x) = \binom{n}{x} \theta^x (1 - \theta)^{n - x}$$</translation>
    </message>
    <message>
        <source>Coins: mean, covariance and units</source>
        <translation>硬貨: 平均、共分散、単位</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>かぜ</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>色…</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column “{column}” holds a number beyond ±1e100, which is the limit.</source>
        <translation>列「{column}」に上限の ±1e100 を超える数があります。</translation>
    </message>
    <message>
        <source>Column “{column}” holds text, where the training data has numbers.</source>
        <translation>列「{column}」は学習データでは数値ですが、ここでは文字列を含んでいます。</translation>
    </message>
    <message>
        <source>Column “{column}” holds {value:.10g}, which is more than the number of trials, {trials:.10g}.</source>
        <translation>列「{column}」の {value:.10g} は、試行回数 {trials:.10g} を超えています。</translation>
    </message>
    <message>
        <source>Column “{column}” of X holds names, or numbers written as text. Convert it, drop it, or name it as the group or as categorical.</source>
        <translation>X の列「{column}」には、名前か、文字列として書かれた数値が入っています。変換するか、取り除くか、group または categorical に指定してください。</translation>
    </message>
    <message>
        <source>Column, in order</source>
        <translation>列の順番</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns left out: {names}.</source>
        <translation>使わなかった列: {names}。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare $J(w)$ with **Greatest J**, among the formulas at the right of the panel.</source>
        <translation>パネル右側の式にある $J(w)$ と**最大の J** を比べてください。</translation>
    </message>
    <message>
        <source>Compare LDA&apos;s training and held-out accuracies. Does it look short of data?</source>
        <translation>LDA の学習データと検証データの正解率を比べてください。データが足りないように見えますか。</translation>
    </message>
    <message>
        <source>Compare the ends of the two curves. What is the density of a very narrow Gaussian at its centre?</source>
        <translation>2つの曲線の終わりを比べましょう。とても細い正規分布の、中心での密度はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>Compare the two tables. The standardized covariance of Length with Width is the raw one, divided by what?</source>
        <translation>2つの表を比べてください。標準化した後の「長さ」と「幅」の共分散は、元の共分散を何で割ったものですか。</translation>
    </message>
    <message>
        <source>Compare the two tables. Which of these is the same in both?</source>
        <translation>2つの表を比べてください。どちらでも同じなのはどれですか。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Comparing Models</source>
        <translation>モデルの比較</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Component {number}</source>
        <translation>成分 {number}</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分の数</translation>
    </message>
    <message>
        <source>Components in use: {count:,}, with {share:.1%} of the variance. Each fold finds its own.</source>
        <translation>{count:,} 個の成分（分散の {share:.1%}）を使います。分割ごとに求め直します。</translation>
    </message>
    <message>
        <source>Components m</source>
        <translation>成分数 m</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Confusion matrix, kappa and ROC: when 97% is bad</source>
        <translation>混同行列、Kappa係数、ROC: 97% でも悪いとき</translation>
    </message>
    <message>
        <source>Confusion matrix. Shades and percentages are shares of the actual class.</source>
        <translation>混同行列。濃淡と百分率は、実際のクラスに占める割合。</translation>
    </message>
    <message>
        <source>Confusion matrix: {rows}</source>
        <translation>混同行列: {rows}</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Constant in class “{name}”: {columns}.</source>
        <translation>クラス「{name}」で値が一定です: {columns}。</translation>
    </message>
    <message>
        <source>Constant within each class, so it separates them perfectly: {columns}.</source>
        <translation>各クラス内で一定のため、クラスを完全に分離します: {columns}。</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Convert g → kg with **Edit ▸ Change Unit…** again, and watch the accuracy. By what factor was the weight&apos;s diagonal entry of $\Sigma^{-1}$ multiplied?</source>
        <translation>もう一度**編集 ▸ 単位を変更…** で g → kg に変換し、正解率を見てください。$\Sigma^{-1}$ の対角成分のうち重さのものは、何倍になりましたか。</translation>
    </message>
    <message>
        <source>Convex hulls</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Copied rows kept together: {count:,}</source>
        <translation>まとめて扱う重複行: {count:,}</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>銅貨</translation>
    </message>
    <message>
        <source>Copper and Brass</source>
        <translation>銅貨と黄銅貨</translation>
    </message>
    <message>
        <source>Copper and Silver</source>
        <translation>銅貨と銀貨</translation>
    </message>
    <message>
        <source>Copy All Tables</source>
        <translation>すべての表をコピー</translation>
    </message>
    <message>
        <source>Copy Caption</source>
        <translation>説明をコピー</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>図をコピー</translation>
    </message>
    <message>
        <source>Copy Selected Rows</source>
        <translation>選択した行をコピー</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>LaTeX としてコピー</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>テキストとしてコピー</translation>
    </message>
    <message>
        <source>Copy to Clipboard</source>
        <translation>クリップボードにコピー</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>コピー中</translation>
    </message>
    <message>
        <source>Correlation of {0} with {1}, all rows</source>
        <translation>全サンプルでの{0}と{1}の相関係数</translation>
    </message>
    <message>
        <source>Correlation of {0}, {1} with {2}</source>
        <translation>{0}の{1}と{2}の相関係数</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>相関行列</translation>
    </message>
    <message>
        <source>Correlations with the axes</source>
        <translation>各軸との相関係数</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>コスト C</translation>
    </message>
    <message>
        <source>Count in bins</source>
        <translation>ビンごとに数える</translation>
    </message>
    <message>
        <source>Count the diagonal, and the entries on one side of it.</source>
        <translation>対角成分と、その片側の成分を数えます。</translation>
    </message>
    <message>
        <source>Count the islands of each class. Which has more?</source>
        <translation>クラスごとに島を数えましょう。多いのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Count the unknowns</source>
        <translation>未知数を数える</translation>
    </message>
    <message>
        <source>Counted on the rows of the curves. Accuracy: rows decided rightly / rows decided</source>
        <translation>曲線と同じサンプルで数えます。正解率: 正しく識別した数 / 識別した数</translation>
    </message>
    <message>
        <source>Counting: binomial, multinomial and Poisson</source>
        <translation>度数: 二項分布、多項分布、ポアソン分布</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>度数</translation>
    </message>
    <message>
        <source>Counts are a column of whole numbers.</source>
        <translation>度数にできるのは整数の列です。</translation>
    </message>
    <message>
        <source>Counts must be whole numbers from 0, in a square table, and add up to at most {limit:,}.</source>
        <translation>度数は 0 以上の整数からなる正方形の表で、合計は {limit:,} 以下にしてください。</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>共分散行列</translation>
    </message>
    <message>
        <source>Covariance and scatter matrices are shown for up to {count} features.</source>
        <translation>共分散行列と変動行列は、特徴量が {count} 個以下のときに示します。</translation>
    </message>
    <message>
        <source>Covariance is measured from the mean, so moving every coin alike leaves it alone. Accuracy falls, because what counts is the distance between the means compared with the spread.</source>
        <translation>共分散は平均からのずれで測るので、すべての硬貨を同じだけ動かしても変わりません。正解率は下がります。大切なのは、ばらつきと比べた平均どうしの距離だからです。</translation>
    </message>
    <message>
        <source>Covariance of {0}, {1} with {2}</source>
        <translation>{0}の{1}と{2}の共分散</translation>
    </message>
    <message>
        <source>Covariance of “{name}”</source>
        <translation>「{name}」の共分散行列</translation>
    </message>
    <message>
        <source>Covariance Σ</source>
        <translation>共分散行列 Σ</translation>
    </message>
    <message>
        <source>Covariances</source>
        <translation>共分散</translation>
    </message>
    <message>
        <source>Crossed cigars</source>
        <translation>交差する葉巻形</translation>
    </message>
    <message>
        <source>Crossing lines</source>
        <translation>交わる2直線</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>3次多項式</translation>
    </message>
    <message>
        <source>Cultivar 1</source>
        <translation>品種 1</translation>
    </message>
    <message>
        <source>Cultivar 2</source>
        <translation>品種 2</translation>
    </message>
    <message>
        <source>Cultivar 3</source>
        <translation>品種 3</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>累積寄与率</translation>
    </message>
    <message>
        <source>Curves: {count:,} of {total:,} training rows, and each class&apos;s mean.</source>
        <translation>曲線は、学習データ {total:,} 行中の {count:,} 行と、各クラスの平均です。</translation>
    </message>
    <message>
        <source>Cuts on single features part the classes; many trees vote.</source>
        <translation>特徴量ごとの分割でクラスを分けられます。多数の木が投票します。</translation>
    </message>
    <message>
        <source>D&amp;elete Rows</source>
        <translation>行を削除(&amp;E)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>データ…</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>DeLong&apos;s interval</source>
        <translation>DeLongの区間</translation>
    </message>
    <message>
        <source>Deal the folds again, to see how much the figures depend on them.</source>
        <translation>分割をやり直して、指標が分割にどれだけ左右されるかを調べます。</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Decided: {name}</source>
        <translation>識別結果: {name}</translation>
    </message>
    <message>
        <source>Decides the generated rows and the folds</source>
        <translation>生成するサンプルと検証の分割を決めます</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Decision regions</source>
        <translation>識別領域</translation>
    </message>
    <message>
        <source>Decision regions, the four spaces, the classes and the metrics</source>
        <translation>識別領域、4つの空間、クラス、評価指標</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>決定木</translation>
    </message>
    <message>
        <source>Decision tree. Yes goes to the left. Each bar has the classes&apos; shares of the training rows there.</source>
        <translation>決定木。「はい」は左へ進む。帯は、その節点の学習データに占める各クラスの割合。</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>識別規則</translation>
    </message>
    <message>
        <source>Decline to decide</source>
        <translation>判断を保留する</translation>
    </message>
    <message>
        <source>Decorr. y</source>
        <translation>無相関 y</translation>
    </message>
    <message>
        <source>Decorrelate</source>
        <translation>無相関化する</translation>
    </message>
    <message>
        <source>Decorrelated</source>
        <translation>無相関化</translation>
    </message>
    <message>
        <source>Decorrelating changed every entry of the covariance, but something has survived.</source>
        <translation>無相関化で共分散行列の成分はすべて変わりましたが、変わらないものもあります。</translation>
    </message>
    <message>
        <source>Degrees from the means&apos; line</source>
        <translation>平均を結ぶ方向との角度</translation>
    </message>
    <message>
        <source>Degrees from the principal axis</source>
        <translation>主軸との角度</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete a row that is no support vector, and the machine stays the same, and still gets it right. So the error is at most the number of support vectors over 40. In LDA, by contrast, every row moves a mean.</source>
        <translation>サポートベクトルでない行を除いても識別器は同じで、その行を正しく識別します。したがって誤り率は、最大でもサポートベクトルの数を 40 で割った値です。これに対して LDA では、どの行も平均を動かします。</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>行の削除</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Density of the current class</source>
        <translation>選択中のクラスの密度</translation>
    </message>
    <message>
        <source>Density: {name}</source>
        <translation>密度: {name}</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Deviance</source>
        <translation>逸脱度</translation>
    </message>
    <message>
        <source>Deviance + λ ‖w‖²</source>
        <translation>逸脱度 + λ ‖w‖²</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Deviation of {0}, {1}</source>
        <translation>{0}の{1}の標準偏差</translation>
    </message>
    <message>
        <source>Deviations, correlations</source>
        <translation>標準偏差と相関係数</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>対角</translation>
    </message>
    <message>
        <source>Diameter (cm)</source>
        <translation>直径 (cm)</translation>
    </message>
    <message>
        <source>Did the **Bayes error** change? Recall how many numbers each covariance needs.</source>
        <translation>**ベイズ誤り率**は変わりましたか。1つの共分散行列にいくつの数が必要だったか、思い出してください。</translation>
    </message>
    <message>
        <source>Did the training accuracy change? Did the number of rows?</source>
        <translation>学習データの正解率は変わりましたか。行の数はどうでしょうか。</translation>
    </message>
    <message>
        <source>Differences in weight are now about 0.001, and add next to nothing to the distance. So kNN sees only the diameter: the regions are horizontal stripes, and Copper is confused with Brass.</source>
        <translation>重さの差は 0.001 程度になり、距離にほとんど効きません。kNN には直径しか見えないため、識別領域は横じまになり、銅貨と黄銅貨を取り違えます。</translation>
    </message>
    <message>
        <source>Different means in x2 bring in a term that is linear in $x_2$. With the square of $x_1$, that gives $x_2 = a x_1^2 + b x_1 + c$.</source>
        <translation>x2 の平均が異なると、$x_2$ の1次の項が現れます。$x_1$ の2乗と合わせて、$x_2 = a x_1^2 + b x_1 + c$ になります。</translation>
    </message>
    <message>
        <source>Digits and subspaces</source>
        <translation>手書き数字と部分空間</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元数</translation>
    </message>
    <message>
        <source>Discriminant Tables</source>
        <translation>判別分析の表</translation>
    </message>
    <message>
        <source>Distance is counted in each class&apos;s own standard deviations, and B&apos;s are twice as large, so far away B is less unlikely. But there are almost no data there: the decision rests on the tails really being Gaussian.</source>
        <translation>距離は各クラスの標準偏差を単位に測り、B の標準偏差は2倍なので、遠くでは B のほうがまだ起こりやすいからです。ただし、そこにデータはほとんどなく、この判断は分布の裾まで本当に正規分布だという仮定に頼っています。</translation>
    </message>
    <message>
        <source>Distances are 10 times as large, and their squares 100 times, so $\gamma = 0.003$. With 0.3, your colleague would overfit. No one $\gamma$ can make up for a new unit in only one feature, which is why features are usually standardized first.</source>
        <translation>距離は 10 倍、その2乗は 100 倍になるので、$\gamma = 0.003$ です。0.3 のままでは過学習します。一方の特徴量だけ単位が変わると、どんな $\gamma$ でも埋め合わせられません。普通は先に特徴量を標準化するのはそのためです。</translation>
    </message>
    <message>
        <source>Distances between classes</source>
        <translation>クラス間の距離</translation>
    </message>
    <message>
        <source>Distribution and trials</source>
        <translation>分布と試行回数</translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Divisor</source>
        <translation>除数</translation>
    </message>
    <message>
        <source>Do this step earlier</source>
        <translation>このステップを前へ</translation>
    </message>
    <message>
        <source>Do this step later</source>
        <translation>このステップを後ろへ</translation>
    </message>
    <message>
        <source>Does length matter?</source>
        <translation>長さは関係あるか</translation>
    </message>
    <message>
        <source>Doing nothing</source>
        <translation>何もしない検査</translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation>解像度 (dpi)</translation>
    </message>
    <message>
        <source>Double-click 3.52 in the lower table, type 0 and press Enter.</source>
        <translation>下の表の 3.52 をダブルクリックし、0 と入力して Enter キーを押します。</translation>
    </message>
    <message>
        <source>Double-click to rename.</source>
        <translation>ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>Drag B, and keep the model, until over 95% of B is classified rightly (its *recall*), and over 95% of all the points too.</source>
        <translation>モデルはそのままで B をドラッグし、B の 95% 超が正しく識別され（*再現率*）、点全体でも 95% 超が正しく識別されるようにしてください。</translation>
    </message>
    <message>
        <source>Drag Classes</source>
        <translation>クラスをドラッグ</translation>
    </message>
    <message>
        <source>Drag a centre to move a class, or a knob on its ellipse to reshape it.</source>
        <translation>中心をドラッグで移動、楕円のつまみをドラッグで変形します。</translation>
    </message>
    <message>
        <source>Drag a centre to move a class.</source>
        <translation>中心をドラッグするとクラスが動きます。</translation>
    </message>
    <message>
        <source>Drag a centre to move a component. Hold Ctrl to move its whole class.</source>
        <translation>中心をドラッグすると成分が動きます。Ctrl を押しながらだとクラス全体が動きます。</translation>
    </message>
    <message>
        <source>Drag a class by its handles. Shift-drag selects rows.</source>
        <translation>つまみでクラスをドラッグします。Shift+ドラッグで行を選択します。</translation>
    </message>
    <message>
        <source>Drag a class until the curve ends at 0. At which line has the perceptron stopped?</source>
        <translation>曲線が 0 で終わるまで、クラスをドラッグしてください。パーセプトロンはどんな直線で止まりましたか。</translation>
    </message>
    <message>
        <source>Drag a knob at the end of the Silver ellipse until the ellipse is long and slopes down to the right.</source>
        <translation>銀貨の楕円の端のつまみをドラッグし、細長い右下がりの楕円にします。</translation>
    </message>
    <message>
        <source>Drag a rectangle round rows. Ctrl adds to the selection.</source>
        <translation>矩形で囲んで行を選択します。Ctrl で選択に追加します。</translation>
    </message>
    <message>
        <source>Drag an island, a little at a time, until BIC finds that one Gaussian is enough for A.</source>
        <translation>A には正規分布1つで十分だと BIC が判断するまで、島を少しずつドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag it away from the Healthy cloud, up and to the right.</source>
        <translation>「健康」の雲から離れるように、右上へドラッグします。</translation>
    </message>
    <message>
        <source>Drag one row to another place.</source>
        <translation>サンプルを1つ、別の位置へドラッグします。</translation>
    </message>
    <message>
        <source>Drag the arrow to turn $w$. First find the *worst* direction, in which the two histograms lie on top of each other. The score $J$, explained in the next step, is then nearly 0.</source>
        <translation>矢印をドラッグして $w$ を回してください。まず、2つのヒストグラムが重なってしまう*最悪*の方向を見つけましょう。そのとき、次のステップで説明する評価値 $J$ はほぼ 0 になります。</translation>
    </message>
    <message>
        <source>Drag the centre of A from side to side, or type its **Probability**. Where is its variance largest?</source>
        <translation>A の中心を左右にドラッグするか、**確率**を入力してください。分散が最大になるのはどこですか。</translation>
    </message>
    <message>
        <source>Drag the centre of the outpost onto the rest of B. Why did it do harm out there?</source>
        <translation>飛び地の中心をドラッグして、残りの B に重ねてください。遠くにあったとき、なぜ害になったのですか。</translation>
    </message>
    <message>
        <source>Drag the centres about. The boundary steps between whole counts, but always along a straight line. Why?</source>
        <translation>中心をあちこちへドラッグしてください。識別境界は整数の間を階段状に進みますが、常に直線に沿っています。なぜでしょうか。</translation>
    </message>
    <message>
        <source>Drag the class centres in the **Raw** plot, and watch the **Whitened** one. Make the blue class, Elm, nearly round there: its ellipse less than 1.3 times as long as it is wide.</source>
        <translation>**白色化**の図を見ながら、**元データ**の図でクラスの中心をドラッグしてください。白色化後の青いクラス（ニレ）の楕円をほぼ円（長さが幅の 1.3 倍未満）にしましょう。</translation>
    </message>
    <message>
        <source>Drag the point, or use the arrow keys, to set the losses and move the boundary.</source>
        <translation>点をドラッグするか矢印キーを使うと、損失が設定され、識別境界が動きます。</translation>
    </message>
    <message>
        <source>Drag the top knob of B down, until B is flatter than A. Or type 0.25 as its variance in x2.</source>
        <translation>B の上のつまみを下へドラッグし、A より平たくします。x2 の分散に 0.25 と入力してもかまいません。</translation>
    </message>
    <message>
        <source>Drag to turn w, or use the arrow keys.</source>
        <translation>ドラッグか矢印キーで w を回します。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>手書き</translation>
    </message>
    <message>
        <source>Draw a 1, 3, 8 or 9, and see the scores. Draw it again with another slant, and see how they change.</source>
        <translation>1、3、8、9 のどれかを描いて、スコアを見ましょう。傾きを変えてもう一度描き、スコアの変化も見ましょう。</translation>
    </message>
    <message>
        <source>Draw a loop round rows. Ctrl adds to the selection.</source>
        <translation>線で囲んで行を選択します。Ctrl で選択に追加します。</translation>
    </message>
    <message>
        <source>Draw a new sample of generated classes, or new folds of loaded data.</source>
        <translation>生成したクラスでは標本を、読み込んだデータでは分割を取り直します。</translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation>ここに描きます</translation>
    </message>
    <message>
        <source>Draw rows held out</source>
        <translation>検証時の位置に描く</translation>
    </message>
    <message>
        <source>Duplicate samples (n = {count:,}) were grouped with their originals.</source>
        <translation>重複するサンプル（n = {count:,}）は、元のサンプルと同じグループとして扱った。</translation>
    </message>
    <message>
        <source>D² uses a class&apos;s own covariance, where it has rows enough.</source>
        <translation>D² は、行が十分にあるクラスではそのクラスの共分散行列で計算します。</translation>
    </message>
    <message>
        <source>D² uses the pooled covariance.</source>
        <translation>D² は共通の共分散行列で計算します。</translation>
    </message>
    <message>
        <source>D² uses the pooled variances alone, and the typicality is a rank among the training rows.</source>
        <translation>D² は共通の分散だけで計算し、典型度は学習データの中での順位で求めています。</translation>
    </message>
    <message>
        <source>E step {number}: the components share out the rows, as for the ringed ones</source>
        <translation>E ステップ {number}：各行の負担率を求めます（式は丸で囲んだ行の例）</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>例題(&amp;X)</translation>
    </message>
    <message>
        <source>E&amp;xclude Rows</source>
        <translation>行を除外(&amp;X)</translation>
    </message>
    <message>
        <source>EM algorithm, iterations, convergence</source>
        <translation>EMアルゴリズム, 反復, 収束</translation>
    </message>
    <message>
        <source>EM can gain little more from here, though another start might.</source>
        <translation>ここからはほぼ改善しないが、別の初期値なら分からない。</translation>
    </message>
    <message>
        <source>EM fails to converge with so many, so its value means nothing.</source>
        <translation>多すぎると EM が収束せず、値に意味がなくなるから。</translation>
    </message>
    <message>
        <source>EM learns from {count:,} evenly spread rows of a class.</source>
        <translation>EM アルゴリズムは、クラスから均等に選んだ {count:,} 行で学習します。</translation>
    </message>
    <message>
        <source>Each axis is scaled to unit pooled within-class variance.</source>
        <translation>各軸は、共通のクラス内分散が 1 になるように調整しています。</translation>
    </message>
    <message>
        <source>Each cell has two lines. Decide for the larger count, and the smaller one is your mistakes.</source>
        <translation>各セルには2つの行があります。人数の多いほうに決めると、少ないほうが誤りになります。</translation>
    </message>
    <message>
        <source>Each class becomes round.</source>
        <translation>各クラスが丸くなる。</translation>
    </message>
    <message>
        <source>Each class is Gaussian, with its own covariance.</source>
        <translation>各クラスは正規分布に従い、共分散はクラスごとに異なります。</translation>
    </message>
    <message>
        <source>Each class is made of a few Gaussian clusters.</source>
        <translation>各クラスは、いくつかの正規分布のかたまりからなります。</translation>
    </message>
    <message>
        <source>Each class lies near its own subspace through the origin.</source>
        <translation>各クラスは、原点を通る固有の部分空間の近くにあります。</translation>
    </message>
    <message>
        <source>Each class needs a name of its own.</source>
        <translation>クラスにはそれぞれ別の名前が必要です。</translation>
    </message>
    <message>
        <source>Each class&apos;s 0 or 1 is roughly linear in the features.</source>
        <translation>各クラスの0か1かの値は、ほぼ特徴量の1次式です。</translation>
    </message>
    <message>
        <source>Each class&apos;s covariance, and the scatter matrices</source>
        <translation>クラスごとの共分散行列と変動行列</translation>
    </message>
    <message>
        <source>Each class&apos;s density is smooth, of any shape.</source>
        <translation>各クラスの密度はなめらかで、形は問いません。</translation>
    </message>
    <message>
        <source>Each class&apos;s mean, as a large outlined symbol</source>
        <translation>各クラスの平均を、縁取りのある大きな記号で示します</translation>
    </message>
    <message>
        <source>Each column has unit length, and rotating makes it an axis.</source>
        <translation>各列は長さ 1 で、回転すると座標軸になります。</translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation>列にはそれぞれ別の名前が必要です。</translation>
    </message>
    <message>
        <source>Each column of the file was read as a sample, and each row as a variable.</source>
        <translation>ファイルの各列をサンプル、各行を変数として読みました。</translation>
    </message>
    <message>
        <source>Each covariance fits the accidents of its 12 points.</source>
        <translation>各共分散行列が、12 点の偶然の並びに合わせて推定された。</translation>
    </message>
    <message>
        <source>Each ellipse holds 95% of a Gaussian with its class&apos;s mean and covariance.</source>
        <translation>楕円は、各クラスの平均と共分散をもつ正規分布の95%を含む。</translation>
    </message>
    <message>
        <source>Each feature counts independent events at a steady rate.</source>
        <translation>各特徴量は、一定の率で独立に起こる事象の回数です。</translation>
    </message>
    <message>
        <source>Each feature counts the successes in n independent trials.</source>
        <translation>各特徴量は、独立なn回の試行での成功の回数です。</translation>
    </message>
    <message>
        <source>Each fold has fewer patients, and so it finds weaker genes.</source>
        <translation>各分割では患者が少なく、弱い遺伝子しか見つからないから。</translation>
    </message>
    <message>
        <source>Each further axis lets a digit vary in one more way, such as its slant or the size of a loop, and still lie in its own subspace.</source>
        <translation>軸が1本増えるごとに、傾きや輪の大きさなど、数字が自分の部分空間に収まったまま変われる方向が1つ増えます。</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>各クラスを順に</translation>
    </message>
    <message>
        <source>Each new feature cuts every cell into ten. Type the digits with no commas.</source>
        <translation>特徴量が1つ増えるたびに、各セルは10個に分かれます。カンマなしの数字で入力してください。</translation>
    </message>
    <message>
        <source>Each plot&apos;s title bar has a button with three sliders, **Axes and options**. That of the **Whitened** plot offers **ZCA**, which adds one more step:

$$u = S \Lambda^{-1/2} S^T (x - \mu)$$</source>
        <translation>各図のタイトルバーに、3本のスライダーが描かれた**軸とオプション**ボタンがあります。**白色化**の図では、手順を1つ加えた **ZCA** を選べます。

$$u = S \Lambda^{-1/2} S^T (x - \mu)$$</translation>
    </message>
    <message>
        <source>Each point is one coin, described by two **features**: weight and diameter. Wear makes coins of one kind differ, so each **class** is a cloud. Its centre is the **mean** $\mu$.

The background colour shows what the machine would decide at each place.</source>
        <translation>1つの点が1枚の硬貨で、重さと直径という2つの**特徴量**で表されます。同じ種類でもすり減り方が違うため、各**クラス**は点の雲になります。その中心が**平均** $\mu$ です。

背景の色は、その位置の硬貨を機械がどれと識別するかを示します。</translation>
    </message>
    <message>
        <source>Each principal axis&apos;s eigenvalue over their sum, in the chosen space.</source>
        <translation>選んだ空間での、各主軸の固有値をその合計で割った値です。</translation>
    </message>
    <message>
        <source>Each row as a curve along its features.</source>
        <translation>各行を、特徴量に沿った曲線で示します。</translation>
    </message>
    <message>
        <source>Each row gives one new coordinate.</source>
        <translation>各行が新しい座標を1つ与えます。</translation>
    </message>
    <message>
        <source>Each row is an eigenvector divided by the root of its eigenvalue.</source>
        <translation>各行は、固有ベクトルをその固有値の平方根で割ったものです。</translation>
    </message>
    <message>
        <source>Each row is placed by a model fitted without it.</source>
        <translation>各行は、その行を学習に使わなかったモデルによる位置に示す。</translation>
    </message>
    <message>
        <source>Each row is placed by a model fitted without it. The colours are a slice of the full model.</source>
        <translation>各行の位置は、その行を除いて学習したモデルによります。色は全特徴量のモデルの断面です。</translation>
    </message>
    <message>
        <source>Each row is placed by a model fitted without it. The colours are refitted on this plane.</source>
        <translation>各行の位置は、その行を除いて学習したモデルによります。色はこの平面で学習し直したものです。</translation>
    </message>
    <message>
        <source>Each row of the table stood for as many samples as “{column}” gives.</source>
        <translation>表の各行は、「{column}」列の度数分のサンプルとして扱った。</translation>
    </message>
    <message>
        <source>Each row on two of the features.</source>
        <translation>各行を、2つの特徴量の上に示します。</translation>
    </message>
    <message>
        <source>Each row stands for as many rows as this column says, as in a frequency table</source>
        <translation>度数表のように、各行がこの列の数だけの行を表します</translation>
    </message>
    <message>
        <source>Each row stands for as many rows as “{column}” says: {count:,} in all.</source>
        <translation>各行は「{column}」の数だけの行を表します: 合計 {count:,} 行。</translation>
    </message>
    <message>
        <source>Each row&apos;s figures come from a model that was learnt without it.</source>
        <translation>各行の値は、その行を除いて学習したモデルによるものです。</translation>
    </message>
    <message>
        <source>Each row&apos;s squared distance from its class, in order. A Gaussian class follows its line.</source>
        <translation>各行から自分のクラスまでの距離の2乗を、小さい順に並べています。正規分布に従うクラスは線に沿います。</translation>
    </message>
    <message>
        <source>Each sample was assigned to the class of least expected loss (see the loss matrix).</source>
        <translation>各サンプルは、期待損失が最小のクラスに識別した（損失行列を参照）。</translation>
    </message>
    <message>
        <source>Each sample was assigned to the class of least expected loss, under the loss matrix [{matrix}] (a row for each actual class, in the order above).</source>
        <translation>各サンプルは、損失行列 [{matrix}]（行は実際のクラス、上記の順）のもとで期待損失が最小のクラスに識別した。</translation>
    </message>
    <message>
        <source>Each sample was assigned to the class with the largest posterior probability.</source>
        <translation>各サンプルは、事後確率が最大のクラスに識別した。</translation>
    </message>
    <message>
        <source>Each sheet has the next rows of every class</source>
        <translation>番号を進めると、各クラスの続きの行を表示します</translation>
    </message>
    <message>
        <source>Each training point is its own nearest neighbour, so 100% is certain, and means nothing. Every stray point has an island of its own, where new points are misjudged.</source>
        <translation>学習データの各点は自分自身が最近傍なので、必ず 100% になり、この値に意味はありません。はぐれた点の1つ1つが島を作り、そこに来た新しい点は誤識別されます。</translation>
    </message>
    <message>
        <source>Each value holds for the empty cells below it in: {columns}.</source>
        <translation>次の列では、各値をその下の空のセルにも当てはめました: {columns}。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Editing {name}</source>
        <translation>{name} を編集中</translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation>固有値</translation>
    </message>
    <message>
        <source>Eigenvalue of Fisher axis {0}</source>
        <translation>第{0}フィッシャー軸の固有値</translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation>固有値</translation>
    </message>
    <message>
        <source>Eigenvalues Λ</source>
        <translation>固有値 Λ</translation>
    </message>
    <message>
        <source>Eigenvectors</source>
        <translation>固有ベクトル</translation>
    </message>
    <message>
        <source>Eigenvectors S</source>
        <translation>固有ベクトル S</translation>
    </message>
    <message>
        <source>Ellipses</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Ellipses are 95% confidence regions of the class means.</source>
        <translation>楕円はクラス平均の95%信頼領域。</translation>
    </message>
    <message>
        <source>Elm</source>
        <translation>ニレ</translation>
    </message>
    <message>
        <source>Elongation of {0}, whitened</source>
        <translation>白色化後の{0}の細長さ</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>End of the training curve</source>
        <translation>学習過程の曲線の最終値</translation>
    </message>
    <message>
        <source>Ends this step without its mark.</source>
        <translation>このステップを得点なしで終えます。</translation>
    </message>
    <message>
        <source>Entered</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>等確率</translation>
    </message>
    <message>
        <source>Equal covariances</source>
        <translation>共分散の等質性</translation>
    </message>
    <message>
        <source>Equal scales</source>
        <translation>縦横を同じ縮尺にする</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation>誤り率 (%)</translation>
    </message>
    <message>
        <source>Error against a parameter</source>
        <translation>パラメータと誤り率</translation>
    </message>
    <message>
        <source>Error against n</source>
        <translation>行数 n と誤り率</translation>
    </message>
    <message>
        <source>Error against: {parameter}</source>
        <translation>誤り率と{parameter}</translation>
    </message>
    <message>
        <source>Error curves</source>
        <translation>誤り率の曲線</translation>
    </message>
    <message>
        <source>Error marks</source>
        <translation>誤識別の印</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り数</translation>
    </message>
    <message>
        <source>Errors · {rows}.</source>
        <translation>誤り率 · {rows}。</translation>
    </message>
    <message>
        <source>Errors: {count:,} of {rows:,}.</source>
        <translation>誤識別は {rows:,} 行中 {count:,} 行です。</translation>
    </message>
    <message>
        <source>Errors: {count:,} of {total:,}</source>
        <translation>誤り：{count:,} / {total:,} 行</translation>
    </message>
    <message>
        <source>Escape on a plot does the same.</source>
        <translation>図の上で Esc キーを押しても消えます。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定値</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Even an honest figure is partly luck. Over $n$ independent trials, an accuracy $a$ has the standard error

$$\sqrt{a \, (1 - a) / n}$$

Sister scans are so alike that they are right or wrong together.</source>
        <translation>正直な値にも運は混じります。独立な $n$ 回の試行では、正解率 $a$ の標準誤差は次のとおりです。

$$\sqrt{a \, (1 - a) / n}$$

同じ検体の測定はよく似ているので、そろって正解するか、そろって誤ります。</translation>
    </message>
    <message>
        <source>Every bump must keep its height, $e^{-\gamma d^2}$. What happens to $d^2$?</source>
        <translation>どの小山も、高さ $e^{-\gamma d^2}$ が変わってはいけません。$d^2$ はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>Every class has one Gaussian, so EM has nothing to do. Ask for more Gaussians.</source>
        <translation>どのクラスも正規分布が1つなので、EM アルゴリズムの出番がありません。混合数を増やしてください。</translation>
    </message>
    <message>
        <source>Every class needs a positive definite covariance.</source>
        <translation>どのクラスにも正定値の共分散行列が必要です。</translation>
    </message>
    <message>
        <source>Every class takes the same covariance.</source>
        <translation>すべてのクラスが同じ共分散行列を使います。</translation>
    </message>
    <message>
        <source>Every error already costs 1.</source>
        <translation>誤りの損失はすでにすべて 1 です。</translation>
    </message>
    <message>
        <source>Every feature is in use. What you keep here is selected in each fold.</source>
        <translation>全特徴量を使用中です。ここでの選択は分割ごとに行われます。</translation>
    </message>
    <message>
        <source>Every row in the street is a support vector. Make it cheap to be there.</source>
        <translation>通りの中の行はすべてサポートベクトルです。そこにいる代金を安くしましょう。</translation>
    </message>
    <message>
        <source>Every row, as CSV or an Excel workbook</source>
        <translation>すべての行を CSV か Excel ブックに保存します</translation>
    </message>
    <message>
        <source>Every sample gives nearly the same boundary.</source>
        <translation>どの標本でも、識別境界はほぼ同じ。</translation>
    </message>
    <message>
        <source>Every shadow $t$ doubles. What does that do to the top of the fraction, and to the bottom?</source>
        <translation>影 $t$ はすべて2倍になります。分子と分母は、それぞれどうなるでしょうか。</translation>
    </message>
    <message>
        <source>Every subset</source>
        <translation>すべての部分集合</translation>
    </message>
    <message>
        <source>Every subset can be listed for up to {most} features, and there are {count:,}. A search inside the folds still works: it tries the {most} with the largest F in each.</source>
        <translation>すべての部分集合を一覧にできるのは特徴量が {most} 個までですが、{count:,} 個あります。分割内での探索は使えます。その場合は、分割ごとに F の大きい {most} 個を試します。</translation>
    </message>
    <message>
        <source>Every subset of the features (of the {searched} with the largest F, if there were more) was scored by its Brier loss in an inner {folds}-fold cross-validation, under LDA unless the classifier was itself Gaussian, and the smallest of the best subsets was kept.</source>
        <translation>特徴量（多い場合はF値の上位{searched}個）のすべての部分集合を、内側の{folds}分割交差検証のBrier損失で評価し（識別器が正規分布モデルでない場合はLDAで評価）、最良のもののうち最小の部分集合を選択した。</translation>
    </message>
    <message>
        <source>Every subspace now rebuilds the other digits almost perfectly too.</source>
        <translation>どの部分空間も、ほかの数字までほぼ完全に再構成する。</translation>
    </message>
    <message>
        <source>Every value must be a number within ±1e100.</source>
        <translation>値はすべて ±1e100 以内の数にしてください。</translation>
    </message>
    <message>
        <source>Every weight starts at zero.</source>
        <translation>重みはすべて 0 から始めます。</translation>
    </message>
    <message>
        <source>Everything is saved except your own model, {model}, because a project file never holds code. Where that was the model in use, the file opens with LDA.</source>
        <translation>プロジェクトファイルにはコードを入れないため、自分のモデル {model} 以外をすべて保存しました。そのモデルを使用中だった場合、ファイルは LDA で開きます。</translation>
    </message>
    <message>
        <source>Exact P({name})</source>
        <translation>厳密な P({name})</translation>
    </message>
    <message>
        <source>Exact posterior</source>
        <translation>厳密な事後確率</translation>
    </message>
    <message>
        <source>Exactly 100%</source>
        <translation>ちょうど 100%</translation>
    </message>
    <message>
        <source>Exactly as well as LDA</source>
        <translation>LDA とまったく同じになる</translation>
    </message>
    <message>
        <source>Exactly as well, since every distance stays the same.</source>
        <translation>どの距離も変わらないので、まったく同じ。</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel ブック</translation>
    </message>
    <message>
        <source>Exchanging black and white.</source>
        <translation>白と黒を入れ替える。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>行の除外</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Expected loss</source>
        <translation>期待損失</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Export All Tables</source>
        <translation>すべての表を書き出す</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>図のエクスポート</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>図をエクスポート…</translation>
    </message>
    <message>
        <source>Export Points…</source>
        <translation>点をエクスポート…</translation>
    </message>
    <message>
        <source>Export Python Script</source>
        <translation>Python スクリプトのエクスポート</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>レポートのエクスポート</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>表のエクスポート</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>表をエクスポート…</translation>
    </message>
    <message>
        <source>Export This Data…</source>
        <translation>このデータをエクスポート…</translation>
    </message>
    <message>
        <source>Export the Four Spaces…</source>
        <translation>4つの空間をエクスポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>F = (N − K − p) / (K − 1) · (Λ without it / Λ with it − 1), with p other features in.</source>
        <translation>F = (N − K − p) / (K − 1) · (除いたときの Λ / 含めたときの Λ − 1)。p は投入済みの他の特徴量の数です。</translation>
    </message>
    <message>
        <source>F of groups</source>
        <translation>グループの F</translation>
    </message>
    <message>
        <source>F to enter</source>
        <translation>投入の F</translation>
    </message>
    <message>
        <source>F to enter {enter}, F to remove {remove}, least tolerance {tolerance}. Λ and p flatter, because these features were picked for them: judge by the held-out error.</source>
        <translation>投入の F は {enter}、除去の F は {remove}、最小許容度は {tolerance} です。Λ が良くなるように選んだ特徴量なので、Λ と p は楽観的です。検証の誤り率で判断してください。</translation>
    </message>
    <message>
        <source>F to remove</source>
        <translation>除去の F</translation>
    </message>
    <message>
        <source>F with one mean for each group, from which p and q come.</source>
        <translation>グループごとの平均から求めた F。p と q はこれに基づきます。</translation>
    </message>
    <message>
        <source>F, on df and df2 degrees of freedom, is the form that SPSS prints.</source>
        <translation>F（自由度は df と df2）は SPSS が出力する形式です。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F値</translation>
    </message>
    <message>
        <source>F1 of {0}</source>
        <translation>{0}のF値</translation>
    </message>
    <message>
        <source>FP rate</source>
        <translation>偽陽性率</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>False-positive rate</source>
        <translation>偽陽性率(誤検出率)</translation>
    </message>
    <message>
        <source>False-positive rate of {0}</source>
        <translation>{0}の偽陽性率</translation>
    </message>
    <message>
        <source>Farthest in</source>
        <translation>最も離れた特徴量</translation>
    </message>
    <message>
        <source>Faults are rare</source>
        <translation>故障はまれ</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>Feature number</source>
        <translation>特徴量の番号</translation>
    </message>
    <message>
        <source>Feature pair</source>
        <translation>特徴量の組</translation>
    </message>
    <message>
        <source>Feature pairs</source>
        <translation>特徴量の組</translation>
    </message>
    <message>
        <source>Feature ranking</source>
        <translation>特徴量のランキング</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>Features going in: {count:,}</source>
        <translation>入力の特徴量: {count:,}</translation>
    </message>
    <message>
        <source>Features in use: {count:,}. Each fold selects its own.</source>
        <translation>{count:,} 個の特徴量を使用中です。分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>Features kept</source>
        <translation>残す特徴量の数</translation>
    </message>
    <message>
        <source>Features selected: {count:,} of {total:,}. Each fold selects its own.</source>
        <translation>{total:,} 個のうち {count:,} 個の特徴量を選択しました。分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>Features that reach the model</source>
        <translation>モデルに渡る特徴量の数</translation>
    </message>
    <message>
        <source>Features were ranked by their one-way ANOVA F, and the best {count:,} kept.</source>
        <translation>一元配置分散分析のF値で特徴量を順位づけし、上位{count:,}個を選択した。</translation>
    </message>
    <message>
        <source>Features were selected stepwise by Wilks&apos; Λ (F to enter {enter}, F to remove {remove}).</source>
        <translation>特徴量は、WilksのΛに基づくステップワイズ法（投入のF値{enter}、除去のF値{remove}）で選択した。</translation>
    </message>
    <message>
        <source>Features with q ≤ {level}: {count:,} of {width:,}, on the training rows.</source>
        <translation>学習データで q ≤ {level} の特徴量は、{width:,} 個中 {count:,} 個です。</translation>
    </message>
    <message>
        <source>Fever</source>
        <translation>発熱</translation>
    </message>
    <message>
        <source>Fewer Gaussians, for want of rows: {sizes}.</source>
        <translation>行が足りないため、混合数を減らしました：{sizes}。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as copied rows are now held out together. No Group (--group none) restores them.</source>
        <translation>重複した行をまとめて検証に回すようになったため、数値が保存時と異なる場合があります。グループをなしにする（--group none）と元に戻ります。</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as few rows now bring shrinkage. Shrinkage 0 (--shrinkage 0) restores them.</source>
        <translation>行が少ないと収縮を行うようになったため、数値が保存時と異なる場合があります。収縮を 0 にする（--shrinkage 0）と元に戻ります。</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as groups are now held out together. No Group (--group none) restores them.</source>
        <translation>グループをまとめて検証に回すようになったため、数値が保存時と異なる場合があります。グループをなしにする（--group none）と元に戻ります。</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as its group column was then a feature. No Group, and that column among the features (--group none --features), restore them.</source>
        <translation>保存時にはグループの列が特徴量だったため、数値が異なる場合があります。グループをなしにして、その列を特徴量に加える（--group none --features）と元に戻ります。</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as the automatic choice has changed. Choosing as in version 1 (--tuning version-1) restores them.</source>
        <translation>自動選択の方法が変わったため、数値が保存時と異なる場合があります。バージョン 1 と同じ選び方にする（--tuning version-1）と元に戻ります。</translation>
    </message>
    <message>
        <source>Figures can differ from when this project was saved, as ties are now shared. Giving them to the first (--ties first) restores the figures.</source>
        <translation>同点を等分するようになったため、数値が保存時と異なる場合があります。同点の扱いを「先のものを選ぶ」にする（--ties first）と元に戻ります。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
    <message>
        <source>Fill Gaps</source>
        <translation>欠損を補完</translation>
    </message>
    <message>
        <source>Fill gaps</source>
        <translation>欠損値の補完</translation>
    </message>
    <message>
        <source>Fill missing values</source>
        <translation>欠損値の補完</translation>
    </message>
    <message>
        <source>Fill missing values by the mean</source>
        <translation>欠損値を平均で補完</translation>
    </message>
    <message>
        <source>Filled cells ({n:,}) are left out, so n differs between features.</source>
        <translation>補完したセル（{n:,} 個）は除くため、n は特徴量ごとに異なります。</translation>
    </message>
    <message>
        <source>Filled cells are left out.</source>
        <translation>補完したセルは除いています。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find a **Space**, in the **Model** panel, in which the held-out accuracy is above 85%.</source>
        <translation>**モデル**パネルで、検証の正解率が 85% を超える**空間**を見つけてください。</translation>
    </message>
    <message>
        <source>Find a feature</source>
        <translation>特徴量を検索</translation>
    </message>
    <message>
        <source>Find a number of **Bins**, under 40, for which the true error is within 9 points of the Bayes error.</source>
        <translation>真の誤り率とベイズ誤り率の差が 9 ポイント以内になる**ビンの数**を、40 未満で見つけてください。</translation>
    </message>
    <message>
        <source>Find the best by hand</source>
        <translation>最良の方向を手で探す</translation>
    </message>
    <message>
        <source>Find the precision for Sick in **Metrics**. Then take the test to a clinic where one patient in five is sick. With a recall of 0.9 and a false-positive rate of 0.3, what is its precision there? Give two decimals.</source>
        <translation>**評価指標**で病気の適合率を確かめてください。次に、患者の5人に1人が病気である診療所でこの検査を使います。再現率が 0.9、偽陽性率が 0.3 なら、そこでの適合率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Find the share of them with a fever, and the share with aches. Each takes two lines.</source>
        <translation>かぜの患者のうち、発熱のある割合と、痛みのある割合を求めます。それぞれ2つの行を使います。</translation>
    </message>
    <message>
        <source>First derivative</source>
        <translation>1次微分</translation>
    </message>
    <message>
        <source>First find the chance that all 200 fail to.</source>
        <translation>まず、200 個すべてがそうならない確率を求めます。</translation>
    </message>
    <message>
        <source>First principal axis</source>
        <translation>第1主軸</translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation>フィッシャー</translation>
    </message>
    <message>
        <source>Fisher plane</source>
        <translation>フィッシャー平面</translation>
    </message>
    <message>
        <source>Fisher projection</source>
        <translation>フィッシャーの射影</translation>
    </message>
    <message>
        <source>Fisher scored a direction by the gap between the projected means $m$, against the projected scatter $s^2$ within the classes:

$$J(w) = \frac{(m_1 - m_2)^2}{s_1^2 + s_2^2}$$</source>
        <translation>フィッシャーは、射影した平均 $m$ の差を、射影したクラス内変動 $s^2$ と比べて、方向を評価しました。

$$J(w) = \frac{(m_1 - m_2)^2}{s_1^2 + s_2^2}$$</translation>
    </message>
    <message>
        <source>Fisher&apos;s Discriminant</source>
        <translation>フィッシャーの線形判別</translation>
    </message>
    <message>
        <source>Fisher&apos;s axes</source>
        <translation>フィッシャー軸</translation>
    </message>
    <message>
        <source>Fisher&apos;s axes are fitted to the labels, so they part their own rows better than new ones.</source>
        <translation>フィッシャーの軸はラベルに合わせて求めるため、学習した行を新しい行よりもよく分離します。</translation>
    </message>
    <message>
        <source>Fisher&apos;s axes are the directions with the greatest $J$. They solve

$$S_B w = \lambda S_W w$$

and each eigenvalue $\lambda$ is the $J$ of its axis.</source>
        <translation>フィッシャー軸は $J$ が最大になる方向で、次の式の解です。

$$S_B w = \lambda S_W w$$

各固有値 $\lambda$ は、その軸の $J$ です。</translation>
    </message>
    <message>
        <source>Fisher&apos;s criterion $J$ measures the scatter between the class means, $S_B$, against the scatter within the classes, $S_W$. It can score any plane. The **Fisher** panel ranks all 78 pairs of features by their share of the $J$ of all 13.</source>
        <translation>フィッシャーの基準 $J$ は、クラス間変動 $S_B$ をクラス内変動 $S_W$ と比べたもので、どんな平面でも評価できます。**フィッシャー**パネルは、特徴量の 78 通りの組を、13 項目全体の $J$ に対する割合の順に並べます。</translation>
    </message>
    <message>
        <source>Fisher&apos;s direction</source>
        <translation>フィッシャーの方向</translation>
    </message>
    <message>
        <source>Fisher&apos;s direction by hand, against PCA</source>
        <translation>フィッシャーの方向を手で探す: PCA との比較</translation>
    </message>
    <message>
        <source>Fisher&apos;s discriminant</source>
        <translation>フィッシャーの線形判別</translation>
    </message>
    <message>
        <source>Fisher&apos;s discriminant by hand, the working, and the discriminant tables</source>
        <translation>手で回すフィッシャーの線形判別、計算過程、判別分析の表</translation>
    </message>
    <message>
        <source>Fisher&apos;s linear discriminant, with the nearest centroid on the discriminant axes</source>
        <translation>フィッシャーの線形判別（判別軸上で最も近い重心に割り当てる方法）</translation>
    </message>
    <message>
        <source>Fisher&apos;s plane is the best plane by construction, whatever the labels mean.</source>
        <translation>フィッシャー平面は、ラベルに意味があってもなくても、作り方からして最良の平面です。</translation>
    </message>
    <message>
        <source>Fisher&apos;s projection</source>
        <translation>フィッシャーの射影</translation>
    </message>
    <message>
        <source>Fit to view (double-click, or Home)</source>
        <translation>全体を表示（ダブルクリックか Home キー）</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>学習結果</translation>
    </message>
    <message>
        <source>Fitted boundary</source>
        <translation>学習した識別境界</translation>
    </message>
    <message>
        <source>Fitted boundary, to the eye</source>
        <translation>学習した識別境界の見た目</translation>
    </message>
    <message>
        <source>Fitted boundary: {shape}</source>
        <translation>学習した識別境界: {shape}</translation>
    </message>
    <message>
        <source>Fitted posterior</source>
        <translation>推定事後確率</translation>
    </message>
    <message>
        <source>Flagged rows</source>
        <translation>要注意の行</translation>
    </message>
    <message>
        <source>Flagged: outside the range, or with a note</source>
        <translation>要注意: 適用範囲外か、注記のある行</translation>
    </message>
    <message>
        <source>Flat ellipses</source>
        <translation>平たい楕円</translation>
    </message>
    <message>
        <source>Flexible boundaries</source>
        <translation>柔軟な境界</translation>
    </message>
    <message>
        <source>Float or dock</source>
        <translation>切り離す / 戻す</translation>
    </message>
    <message>
        <source>Flu</source>
        <translation>インフルエンザ</translation>
    </message>
    <message>
        <source>Fold {number}</source>
        <translation>分割 {number}</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Folds make p a little too small; repeats are safer.</source>
        <translation>交差検証では p がやや小さめに出ます。繰り返しのほうが確実です。</translation>
    </message>
    <message>
        <source>Folds whose covariance was singular, and so had a shrinkage that the model on show has not: {count:,}.</source>
        <translation>共分散行列が特異となり、表示中のモデルにはない収縮を適用した分割: {count:,} 個。</translation>
    </message>
    <message>
        <source>Fooling yourself: selection and replicates</source>
        <translation>自分をだます：特徴選択と繰り返し測定</translation>
    </message>
    <message>
        <source>For Gaussian classes, the most probable class is the one with the smallest

$$g = (x - \mu)^T \Sigma^{-1} (x - \mu) + \ln |\Sigma| - 2 \ln P$$

The boundary is where $g_A = g_B$. The colours are fitted to the points. We shall follow the red **Bayes boundary**, which comes from the true $\mu$ and $\Sigma$.</source>
        <translation>正規分布のクラスでは、次の値が最小のクラスが最も確からしいクラスです。

$$g = (x - \mu)^T \Sigma^{-1} (x - \mu) + \ln |\Sigma| - 2 \ln P$$

識別境界は $g_A = g_B$ となる位置です。背景の色は点から学習したものですが、ここでは真の $\mu$ と $\Sigma$ から求めた、赤い**ベイズ識別境界**に注目します。</translation>
    </message>
    <message>
        <source>For classifying, the spread *within* the classes is the noise, and the spread of the means is the signal. It is the noise that we should like to be round.</source>
        <translation>識別にとっては、クラス*内*のばらつきが雑音で、平均のばらつきが信号です。丸くしたいのは雑音のほうです。</translation>
    </message>
    <message>
        <source>For counts</source>
        <translation>計数データ向け</translation>
    </message>
    <message>
        <source>For each kind of mistake, multiply the class&apos;s prior, the share misjudged and the loss. Then add the two.</source>
        <translation>誤りの種類ごとに、クラスの事前確率、誤る割合、損失を掛けます。その2つを足してください。</translation>
    </message>
    <message>
        <source>For round classes $S_W$ is a multiple of the identity, so $S_W^{-1}$ turns nothing. Fisher&apos;s method is the same as making the classes round first, and then joining the means.</source>
        <translation>クラスが丸ければ $S_W$ は単位行列の定数倍なので、$S_W^{-1}$ は向きを変えません。フィッシャーの方法は、先にクラスを丸くしてから平均を結ぶことと同じです。</translation>
    </message>
    <message>
        <source>For the level that is chosen in the table.</source>
        <translation>表で選んだ水準についての式です。</translation>
    </message>
    <message>
        <source>For the true classes it is a tie: {names}.</source>
        <translation>真のクラスでは同点です：{names}。</translation>
    </message>
    <message>
        <source>For the winner, or the class that is chosen in the table.</source>
        <translation>識別されたクラス、または表で選んだクラスについての式です。</translation>
    </message>
    <message>
        <source>For these classes $w \propto (2/4, 1/1)$, a ratio of 2, which your sample estimates. The second feature has half the gap, yet gets twice the weight, because it is less noisy. With more noise, $w \propto (2/4, 1/2.5)$, and the ratio falls to 0.8.</source>
        <translation>このクラスでは $w \propto (2/4, 1/1)$ で比は 2 になり、画面の値はサンプルからのその推定です。2番目の特徴量は平均の差が半分なのに、雑音が小さいので重みは2倍になります。雑音が増えると $w \propto (2/4, 1/2.5)$ となり、比は 0.8 に下がります。</translation>
    </message>
    <message>
        <source>For “{name}”, the sensitivity was {sensitivity}, the specificity {specificity} and the AUC {auc}.</source>
        <translation>「{name}」に対する感度は{sensitivity}、特異度は{specificity}、AUCは{auc}であった。</translation>
    </message>
    <message>
        <source>Forget the choices for this figure, and the classes&apos; colours and shapes.</source>
        <translation>この図の設定と、クラスの色と形を元に戻します。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Four lines have a fever. What share of their patients have Flu?</source>
        <translation>発熱のある行は4つです。その患者のうち、インフルエンザの割合はどれだけでしょうか。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>From Python</source>
        <translation>Python から</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>From a pair of features to the Fisher plane</source>
        <translation>特徴量の組からフィッシャー平面へ</translation>
    </message>
    <message>
        <source>From densities to a posterior</source>
        <translation>密度から事後確率へ</translation>
    </message>
    <message>
        <source>From each class&apos;s covariance (0, QDA) to the pooled (1, LDA).</source>
        <translation>クラスごとの共分散行列（0、QDA）から共通の共分散行列（1、LDA）まで。</translation>
    </message>
    <message>
        <source>From m = {count}</source>
        <translation>m = {count} での再構成</translation>
    </message>
    <message>
        <source>From the covariance of **Copper** in the **Classes** panel, work out its correlation, to two decimals.</source>
        <translation>**クラス**パネルの**銅貨**の共分散行列から、相関係数を小数第2位まで求めてください。</translation>
    </message>
    <message>
        <source>From the full covariance (0) to its diagonal (1).</source>
        <translation>共分散行列の全体（0）から対角成分のみ（1）まで。</translation>
    </message>
    <message>
        <source>From the full covariance (0) to its diagonal (1). Automatically it is 0, or Ledoit and Wolf&apos;s amount where the rows are few for the features.</source>
        <translation>共分散行列そのもの（0）から対角成分のみ（1）まで。自動では 0、特徴量の数に対して行が少ないときは Ledoit-Wolf 法による量になります。</translation>
    </message>
    <message>
        <source>From the matrix in **Metrics**: how many sick people were called Sick?</source>
        <translation>**評価指標**の混同行列を見てください。病気の人のうち、病気と判定されたのは何人ですか。</translation>
    </message>
    <message>
        <source>From the matrix in **Metrics**: of all the test&apos;s mistakes, what share are sick people who were sent home?</source>
        <translation>**評価指標**の混同行列から考えてください。この検査の誤り全体のうち、病気なのに帰された人の割合はいくつですか。</translation>
    </message>
    <message>
        <source>Further samples (n = {count:,}) were excluded by hand.</source>
        <translation>このほか、一部のサンプル（n = {count:,}）を手作業で除外した。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Gaps filled: {count:,}</source>
        <translation>補完した欠損: {count:,}</translation>
    </message>
    <message>
        <source>Gaps in categories filled</source>
        <translation>カテゴリの欠損を補完済み</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>正規分布</translation>
    </message>
    <message>
        <source>Gaussian (RBF)</source>
        <translation>ガウス (RBF)</translation>
    </message>
    <message>
        <source>Gaussian classes</source>
        <translation>正規分布モデル</translation>
    </message>
    <message>
        <source>Gaussian mixture</source>
        <translation>混合正規分布</translation>
    </message>
    <message>
        <source>Gaussians</source>
        <translation>混合数</translation>
    </message>
    <message>
        <source>Gaussians chosen by BIC: {sizes}.</source>
        <translation>BIC で選んだ混合数：{sizes}。</translation>
    </message>
    <message>
        <source>Gaussians fitted to {0}</source>
        <translation>{0}の混合数</translation>
    </message>
    <message>
        <source>Generated counts have no unit to change.</source>
        <translation>生成した度数には、変更できる単位がありません。</translation>
    </message>
    <message>
        <source>Give B the same variance in x2 as A has. Its covariance should be 4, 0, 0, 1.</source>
        <translation>B の x2 の分散を A と同じにします。共分散行列は 4, 0, 0, 1 になります。</translation>
    </message>
    <message>
        <source>Give K means of d numbers, K covariances of d × d, and K priors.</source>
        <translation>d 次元の平均を K 個、d × d の共分散行列を K 個、事前確率を K 個指定してください。</translation>
    </message>
    <message>
        <source>Give a splitter as cv, and each row&apos;s group as groups.</source>
        <translation>分割器は cv に、各行のグループは groups に指定してください。</translation>
    </message>
    <message>
        <source>Give either test or split, and not both.</source>
        <translation>test と split は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Give either {one} or {other}, and not both.</source>
        <translation>{one} と {other} は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Give from 2 to {limit} choices, and say which is right.</source>
        <translation>選択肢を 2 個から {limit} 個まで書き、正解を指定してください。</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Give the classes as y, or name their column with label.</source>
        <translation>クラスを y で渡すか、その列名を label で指定してください。</translation>
    </message>
    <message>
        <source>Give this panel more height. View ▸ Reset Layout goes back.</source>
        <translation>このパネルを高くします。表示 ▸ レイアウトをリセット で戻ります。</translation>
    </message>
    <message>
        <source>Give this role to the selection</source>
        <translation>選択した列をこの役割にします</translation>
    </message>
    <message>
        <source>Give up some of the gap, if that makes the histograms much narrower.</source>
        <translation>ヒストグラムがずっと細くなるなら、平均の差は多少小さくなってもかまいません。</translation>
    </message>
    <message>
        <source>Go back to the values that were loaded. The file itself is never changed.</source>
        <translation>読み込んだときの値に戻します。ファイル自体が変更されることはありません。</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>ステップへ移動</translation>
    </message>
    <message>
        <source>Go up a few at a time, and watch the gallery empty.</source>
        <translation>少しずつ増やして、誤った画像が減っていくのを見ましょう。</translation>
    </message>
    <message>
        <source>Graded: {graded}. Not graded: {unread}.</source>
        <translation>採点済み: {graded} 件、採点不可: {unread} 件</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>採点中</translation>
    </message>
    <message>
        <source>Grams to kilograms</source>
        <translation>g から kg へ</translation>
    </message>
    <message>
        <source>Greatest J</source>
        <translation>最大の J</translation>
    </message>
    <message>
        <source>Greatest ratio</source>
        <translation>最大の比</translation>
    </message>
    <message>
        <source>Greatest skewness in a class</source>
        <translation>クラス内の歪度（最大）</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>グレースケール</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Group means</source>
        <translation>クラスごとの平均</translation>
    </message>
    <message>
        <source>Group standard deviations</source>
        <translation>クラスごとの標準偏差</translation>
    </message>
    <message>
        <source>Groups kept whole: {count:,}</source>
        <translation>分割しないグループ: {count:,}</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>グループ…</translation>
    </message>
    <message>
        <source>Guessing would score about 33%. The plane was chosen *using the labels*, and among 45 dimensions some direction separates almost any labelling of 60 points. New points do not follow it: they would fall anywhere in the large ellipse, which is the same for all three classes. Tick **Draw rows held out** in the plot&apos;s options to see that. Outside this lab, StatPR does so by itself when the picture would mislead.</source>
        <translation>当て推量でも約 33% になります。この平面は*クラスラベルを使って*選んだもので、45 次元もあれば、60 点にどうラベルを付けても、たいてい分離できる方向があります。新しい点はそれに従わず、3クラスに共通の大きな楕円のどこにでも現れます。プロットのオプションで**検証時の位置に描く**をオンにすると確かめられます。この演習の外では、図が誤解を招く場合に StatPR が自動でそうします。</translation>
    </message>
    <message>
        <source>Half of our sample is faulty because it was collected that way. In service, only one pump in ten is.</source>
        <translation>標本の半分が故障なのは、そうなるように集めたからです。実際の現場では、故障は10台に1台です。</translation>
    </message>
    <message>
        <source>Halving $x$ divides the top and the bottom of the score by 4. Only the picture&apos;s *direction* counts, so faint ink does no harm. A shift gives quite another direction, which is why digits are centred and scaled first.</source>
        <translation>$x$ を半分にすると、スコアの分子も分母も 4 分の 1 になります。効くのは画像の*向き*だけなので、インクが薄くても困りません。位置がずれると向きは大きく変わります。数字の位置と大きさを先にそろえるのはそのためです。</translation>
    </message>
    <message>
        <source>Halving the darkness of every pixel.</source>
        <translation>すべての画素の濃さを半分にする。</translation>
    </message>
    <message>
        <source>Handwritten digits</source>
        <translation>手書き数字</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>見出し行</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>表の回数</translation>
    </message>
    <message>
        <source>Heads in ten tosses, colours drawn from an urn, calls in a day: counts are not Gaussian. You will meet three distributions for them, and see that Bayes&apos; rule works just as before.</source>
        <translation>10回投げたときの表の回数、壺から出た色の数、1日の着信数。こうした度数は正規分布に従いません。度数のための3つの分布を学び、ベイズの識別規則がそのまま使えることを確かめます。</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>高さ (mm)</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Held out (leave-one-out)</source>
        <translation>検証（一つ抜き法）</translation>
    </message>
    <message>
        <source>Held out (test file)</source>
        <translation>検証（テストファイル）</translation>
    </message>
    <message>
        <source>Held out ({folds}-fold)</source>
        <translation>検証（{folds}分割）</translation>
    </message>
    <message>
        <source>Held out ({share:.0%})</source>
        <translation>検証（{share:.0%}）</translation>
    </message>
    <message>
        <source>Held out, at priors</source>
        <translation>検証（事前確率で）</translation>
    </message>
    <message>
        <source>Held out, with 95% interval</source>
        <translation>検証（95% 区間付き）</translation>
    </message>
    <message>
        <source>Held out: {view}</source>
        <translation>検証: {view}</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>検証データの正解率</translation>
    </message>
    <message>
        <source>Held-out error</source>
        <translation>検証誤り率</translation>
    </message>
    <message>
        <source>Held-out error rate</source>
        <translation>検証データの誤り率</translation>
    </message>
    <message>
        <source>Held-out errors</source>
        <translation>検証での誤識別</translation>
    </message>
    <message>
        <source>Held-out rows classified wrongly / all held-out rows, on the same folds for each</source>
        <translation>誤識別した検証サンプル数 / 全検証サンプル数（分割はどのモデルも同じ）</translation>
    </message>
    <message>
        <source>Here are two features, so that we can see everything, and 8 points in each class. Each thin line is the boundary that another sample of the same size would have given.</source>
        <translation>すべてが見えるように特徴量を2つにし、各クラスを 8 点にしました。細い線の1本1本は、同じ大きさの別の標本から得られる識別境界です。</translation>
    </message>
    <message>
        <source>Here are wines from three grape varieties, with 13 chemical measurements of each. LDA uses all 13, and gets nearly every wine right. The plot shows just two. Its colours are a **slice**: the decisions when the other eleven are held at their means.</source>
        <translation>3品種のブドウから作ったワインを、13 項目で化学分析したデータです。LDA は 13 項目すべてを使い、ほぼすべて正しく識別します。図に見えるのは2項目だけです。背景の色は**断面**で、残りの 11 項目を平均に固定したときの識別結果です。</translation>
    </message>
    <message>
        <source>Here both priors are 0.5. In **Working**, double-click the number under **Raw x**, type 6, and follow the arithmetic.

At 6 the true densities are 0.11 for Sound and 0.21 for Faulty. If only one pump in five were faulty, what would the posterior of Faulty be? Give two decimals.</source>
        <translation>ここでは事前確率はどちらも 0.5 です。**計算過程**で**元の x** の下の数をダブルクリックして 6 と入力し、計算を追ってください。

6 での真の密度は、正常が 0.11、故障が 0.21 です。故障が5台に1台だけなら、故障の事後確率はいくつになりますか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Here is a rival test. It takes no blood, and tells everybody that they are healthy.</source>
        <translation>ライバルの検査があります。採血はせず、全員に健康だと告げるだけです。</translation>
    </message>
    <message>
        <source>Here is kNN again, in kilograms. This time you may not change the unit.</source>
        <translation>再び、キログラムでの kNN です。今回は単位を変更できません。</translation>
    </message>
    <message>
        <source>Here is the hyperbola again. The two ellipses have the same area, so $|\Sigma_A| = |\Sigma_B|$, and the priors are equal too.</source>
        <translation>再び双曲線です。2つの楕円は面積が等しいので $|\Sigma_A| = |\Sigma_B|$ で、事前確率も等しくなっています。</translation>
    </message>
    <message>
        <source>Hidden columns of the sheet were read like the rest: {places}.</source>
        <translation>シートの非表示の列も、ほかの列と同じように読みました: {places}。</translation>
    </message>
    <message>
        <source>Hidden rows of the sheet were read like the rest: {places}.</source>
        <translation>シートの非表示の行も、ほかの行と同じように読みました: {places}。</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隠れユニット数</translation>
    </message>
    <message>
        <source>Higher.</source>
        <translation>高くなる。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム法</translation>
    </message>
    <message>
        <source>Histogram, kNN and Parzen: choosing the smoothing</source>
        <translation>ヒストグラム法、kNN、パルツェン: 平滑化の選び方</translation>
    </message>
    <message>
        <source>Hold-out</source>
        <translation>ホールドアウト法</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>How do I know?</source>
        <translation>射影の信頼性</translation>
    </message>
    <message>
        <source>How many *independent* trials are there?</source>
        <translation>*独立な*試行は何回でしょうか。</translation>
    </message>
    <message>
        <source>How many Fisher axes to classify on. With all, it equals LDA.</source>
        <translation>識別に使うフィッシャー軸の数です。すべて使うと LDA と一致します。</translation>
    </message>
    <message>
        <source>How many Fisher axes to keep: at most min(K − 1, d)</source>
        <translation>残すフィッシャー軸の数: 最大で min(K − 1, d)</translation>
    </message>
    <message>
        <source>How many Gaussians make up each class. One is QDA. Automatically, BIC chooses for each class.</source>
        <translation>各クラスを構成する正規分布の数です。1 なら QDA と同じです。自動では、クラスごとに BIC で選びます。</translation>
    </message>
    <message>
        <source>How many bins each feature&apos;s range is cut into.</source>
        <translation>各特徴量の範囲をいくつのビンに分けるかを決めます。</translation>
    </message>
    <message>
        <source>How many cells would ten bins for each feature make with six features?</source>
        <translation>特徴量が6つで、それぞれ10個のビンなら、セルはいくつになりますか。</translation>
    </message>
    <message>
        <source>How many classes</source>
        <translation>クラスの数</translation>
    </message>
    <message>
        <source>How many columns each slope of the derivative is fitted to.</source>
        <translation>微分の傾きを求めるのに使う列の数です。</translation>
    </message>
    <message>
        <source>How many components the images are made from</source>
        <translation>再構成に使う成分の数</translation>
    </message>
    <message>
        <source>How many covariances does each model estimate, and from how many points each?</source>
        <translation>それぞれのモデルは、共分散行列をいくつ、何点ずつから推定しますか。</translation>
    </message>
    <message>
        <source>How many different numbers are there in one covariance matrix of ten features?</source>
        <translation>特徴量が 10 個の共分散行列1つには、異なる数がいくつありますか。</translation>
    </message>
    <message>
        <source>How many features the subset has.</source>
        <translation>部分集合に含まれる特徴量の数です。</translation>
    </message>
    <message>
        <source>How many features this step hands on</source>
        <translation>このステップが次へ渡す特徴量の数</translation>
    </message>
    <message>
        <source>How many of the best features to keep</source>
        <translation>残す上位の特徴量の数</translation>
    </message>
    <message>
        <source>How many of the k nearest training rows are of this class. Tied rows share the last votes</source>
        <translation>k 個の近傍の学習サンプルのうち、このクラスのものの数。同じ距離のサンプルは残りの票を分け合います</translation>
    </message>
    <message>
        <source>How many of the nearest training rows vote.</source>
        <translation>投票に加わる近傍の学習サンプルの数です。</translation>
    </message>
    <message>
        <source>How many times the perceptron goes through the rows. Automatically it is more for fewer rows.</source>
        <translation>パーセプトロンが全部の行を何周するか。自動では、行が少ないほど多くなります。</translation>
    </message>
    <message>
        <source>How many trees vote. More are steadier, and slower.</source>
        <translation>投票する木の数です。多いほど安定しますが、遅くなります。</translation>
    </message>
    <message>
        <source>How many trials?</source>
        <translation>試行は何回か</translation>
    </message>
    <message>
        <source>How much does the count vary for a coin that nearly always lands heads?</source>
        <translation>ほとんどいつも表が出る硬貨では、回数はどれくらいばらつくでしょうか。</translation>
    </message>
    <message>
        <source>How much each column counts, along the same axis.</source>
        <translation>同じ軸に沿った、各列の重要度です。</translation>
    </message>
    <message>
        <source>How the covariance is written</source>
        <translation>共分散の表し方</translation>
    </message>
    <message>
        <source>How the error is estimated</source>
        <translation>誤り率の推定方法</translation>
    </message>
    <message>
        <source>How the rows are drawn. It does not change the model.</source>
        <translation>行の描き方です。モデルは変わりません。</translation>
    </message>
    <message>
        <source>How well will the first principal axis separate these classes?</source>
        <translation>第1主軸は、この2クラスをどれくらい分離できるでしょうか。</translation>
    </message>
    <message>
        <source>How well will the nearest mean do in that whitened space?</source>
        <translation>その白色化した空間で、最近傍平均の成績はどうなりますか。</translation>
    </message>
    <message>
        <source>If a missed fault is made costly, what happens to the total number of mistakes?</source>
        <translation>故障を見逃す損失を大きくすると、誤りの総数はどうなりますか。</translation>
    </message>
    <message>
        <source>If a separating line exists, the perceptron finds one in a finite number of updates, however close it passes to a row. If none does, it goes on for ever. So StatPR limits the passes, and predicts with the average of the weights.</source>
        <translation>分離する直線があれば、パーセプトロンは有限回の更新でその1つを見つけます。行のすれすれを通る直線でもかまいません。なければ永遠に続きます。そこで StatPR は巡回の回数を制限し、重みの平均で予測します。</translation>
    </message>
    <message>
        <source>If no</source>
        <translation>いいえの場合</translation>
    </message>
    <message>
        <source>If one neighbour is too few, perhaps more is always better. There are 400 points in all.</source>
        <translation>近傍が1つでは少なすぎるなら、多いほど良いのでしょうか。点は全部で 400 個です。</translation>
    </message>
    <message>
        <source>If the boundary does not move, can the deleted row be misclassified? Count the rows for which it can move.</source>
        <translation>境界が動かないとき、除いた行が誤識別されることはあるでしょうか。境界が動きうる行を数えましょう。</translation>
    </message>
    <message>
        <source>If the folds keep each specimen whole, what does the held-out accuracy do?</source>
        <translation>検体をばらさずに分割すると、検証データの正解率はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>If the outpost comes in, closer to A, what happens to the error?</source>
        <translation>飛び地を A に近づけると、誤り率はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>If the prior of Sick is raised from 0.03 to 0.5, what happens to the AUC?</source>
        <translation>病気の事前確率を 0.03 から 0.5 に上げると、AUC はどうなりますか。</translation>
    </message>
    <message>
        <source>If we delete any other row, and train again, what does the boundary do?</source>
        <translation>それ以外の行を1つ削除して学習し直すと、境界はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>If we find three quarters of the sick, what happens to the accuracy?</source>
        <translation>病気の人の4分の3を見つけるようにすると、正解率はどうなりますか。</translation>
    </message>
    <message>
        <source>If yes</source>
        <translation>はいの場合</translation>
    </message>
    <message>
        <source>If you may keep only one number for each point, which should it be? You will search by hand for the direction that best separates two classes, and see why two obvious answers are wrong.</source>
        <translation>各点について数を1つしか残せないなら、何を残すべきでしょうか。2つのクラスを最もよく分離する方向を手で探し、すぐ思いつく2つの答えがなぜ間違いなのかを見ていきます。</translation>
    </message>
    <message>
        <source>If you only ever walk uphill, on which summit do you end?</source>
        <translation>登る方向にしか歩かないとしたら、どの頂上に着くでしょうか。</translation>
    </message>
    <message>
        <source>Illness</source>
        <translation>病気</translation>
    </message>
    <message>
        <source>Image width</source>
        <translation>画像の幅</translation>
    </message>
    <message>
        <source>Imagine every point pushed sideways onto the diameter axis. Which clouds land on each other?</source>
        <translation>すべての点を真横に動かして、直径の軸に寄せたと考えてください。重なるのはどの集まりですか。</translation>
    </message>
    <message>
        <source>In **Classes**, double-click **n** and type 12, for both classes. Compare the training accuracy with the **True error**. What has happened?</source>
        <translation>**クラス**パネルで **n** をダブルクリックし、両方のクラスに 12 と入力してください。学習データの正解率と**真の誤り率**を比べましょう。何が起きたのでしょうか。</translation>
    </message>
    <message>
        <source>In **Classes**, double-click **n** and type 12, for both classes. Look at the training accuracy. What is the **True error**?</source>
        <translation>**クラス**パネルで **n** をダブルクリックし、両方のクラスに 12 と入力してください。学習データの正解率を見ましょう。**真の誤り率**はいくつですか。</translation>
    </message>
    <message>
        <source>In **Data**, set **Group** to Specimen. What has that changed?</source>
        <translation>**データ**で**グループ**を「検体」にしてください。これで何が変わりましたか。</translation>
    </message>
    <message>
        <source>In **Decisions**, change one of the **Losses** so that it does.</source>
        <translation>**識別規則**で**損失**を1つ変えて、そうなるようにしてください。</translation>
    </message>
    <message>
        <source>In **Decisions**, drag the dot up the left-hand curve. Find over 75% of the sick, while alarming under half of the healthy.</source>
        <translation>**識別規則**で、左の曲線に沿って点を上へドラッグしてください。誤検出を健康な人の半数未満に抑えながら、病気の人の 75% 超を見つけましょう。</translation>
    </message>
    <message>
        <source>In **Decisions**, the positive class is Faulty. Set **Prior of the positive class** to 0.1.</source>
        <translation>**識別規則**パネルでは、故障が陽性クラスです。**陽性クラスの事前確率**を 0.1 にしてください。</translation>
    </message>
    <message>
        <source>In **Decisions**, the positive class is Faulty. Set **Prior of the positive class** to 0.1. The matrix now shows more mistakes on our sample. Is the new rule worse?</source>
        <translation>**識別規則**では、故障が陽性クラスです。**陽性クラスの事前確率**を 0.1 にしてください。混同行列を見ると、このサンプルでの誤りは増えています。新しい規則のほうが悪いのでしょうか。</translation>
    </message>
    <message>
        <source>In **Losses**, type 10 in the row Faulty and the column Sound. The boundary moves, and the **Expected loss** of a pump appears at the lower right.

The old boundary misjudged 16% of each class. What would *its* expected loss be, at these costs?</source>
        <translation>**損失行列**の「故障」の行、「正常」の列に 10 と入力してください。識別境界が動き、右下にポンプ1台あたりの**期待損失**が現れます。

元の識別境界は、各クラスの 16% を誤っていました。この損失のもとで、*元の境界*の期待損失はいくつですか。</translation>
    </message>
    <message>
        <source>In **Model**, change **Cost C** until over half of the rows are support vectors, with the accuracy over 80%.</source>
        <translation>**モデル**で**コスト C** を変えて、正解率を 80% 超に保ったまま、半数を超える行をサポートベクトルにしてください。</translation>
    </message>
    <message>
        <source>In **Model**, change **Dimensions** until the held-out accuracy is over 95%, with fewer than 16 dimensions.</source>
        <translation>**モデル**で**次元数**を変えて、16 未満の次元数で、検証データの正解率を 95% 超にしてください。</translation>
    </message>
    <message>
        <source>In **Model**, choose **Add Step ▸ Select ▸ Largest F**. Beside **Features kept**, type 8. Your colleague&apos;s held-out accuracy was about 85%. Why is yours lower?</source>
        <translation>**モデル**で**ステップを追加 ▸ 特徴選択 ▸ F値の大きい順**を選び、**残す特徴量の数**に 8 と入力してください。同僚の検証データの正解率は約 85% でした。あなたの値がそれより低いのはなぜですか。</translation>
    </message>
    <message>
        <source>In **Model**, choose a small number of **Gaussians** that brings the true error close to the Bayes error. The number applies to each class.</source>
        <translation>**モデル**で、真の誤り率がベイズ誤り率に近くなるような、小さい**混合数**を選んでください。この数は各クラスに適用されます。</translation>
    </message>
    <message>
        <source>In **Model**, find a **Kernel** that brings the true error below 22%. How can the boundary now be curved?</source>
        <translation>**モデル**で、真の誤り率が 22% を下回る**カーネル**を見つけてください。境界が曲がれるようになったのはなぜですか。</translation>
    </message>
    <message>
        <source>In **Working**, double-click the number under **Raw x**, type 4, and follow the arithmetic. The true probabilities of 4 heads are 0.200 for A and 0.111 for B.

The same coin is tossed ten more times, and again gives 4 heads. What is the posterior of B after both rounds? Give two decimals.</source>
        <translation>**計算過程**で**元の x** の下の数をダブルクリックして 4 と入力し、計算を追ってください。表が4回出る真の確率は、A が 0.200、B が 0.111 です。

同じコインをさらに10回投げると、また表が4回出ました。2回分の結果を見た後の B の事後確率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: how can both be true?</source>
        <translation>この2つが両立するのはなぜですか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: how would you answer?</source>
        <translation>あなたならどう答えますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: is that good, and what would you ask for?</source>
        <translation>これは良い成績でしょうか。あなたなら何を求めますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what do you suspect, and what would you try?</source>
        <translation>何を疑い、何を試しますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what is wrong with this?</source>
        <translation>どこが間違っているでしょうか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what is your advice?</source>
        <translation>あなたならどう助言しますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what is your reply?</source>
        <translation>あなたならどう答えますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what will go wrong, and what should your colleague do?</source>
        <translation>どんな問題が起き、どうすればよいでしょうか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what would go wrong without it?</source>
        <translation>平滑化をしないと、どんな問題が起きるでしょうか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what would you ask the authors for?</source>
        <translation>著者に何を求めますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: what would you ask the authors to do again, and how?</source>
        <translation>著者に、何をどのようにやり直してもらいますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: which of the three methods would you use, and what is wrong with each of the others?</source>
        <translation>3つの方法のどれを使いますか。ほかの2つには、それぞれどんな問題がありますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: why can that be right, and when would you still inspect the pump?</source>
        <translation>それが正しいことがあるのはなぜですか。それでも点検するのはどんなときですか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: why is that figure likely to be too good, and what would be honest?</source>
        <translation>この値が良すぎると考えられるのはなぜですか。どうすれば公正でしょうか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: why might that be wrong?</source>
        <translation>それが誤りかもしれないのはなぜですか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In a sentence or two: why? Would you trust that decision on real data?</source>
        <translation>なぜでしょうか。実データでもこの判断を信頼しますか。1〜2文で書いてください。</translation>
    </message>
    <message>
        <source>In brackets: DeLong&apos;s 95% interval</source>
        <translation>かっこ内はDeLongの95%信頼区間</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>各列がサンプル</translation>
    </message>
    <message>
        <source>In epoch {epoch}, the ringed row of “{name}” was not on its own side, so it moved the weights.</source>
        <translation>エポック {epoch}: 輪で囲んだ「{name}」の行が自分のクラスの側になかったので、重みを更新しました。</translation>
    </message>
    <message>
        <source>In logistic regression, the linear function is the logarithm of the **odds**:

$$\ln \frac{P(B \mid x)}{P(A \mid x)} = w_0 + w_1 x_1 + w_2 x_2$$</source>
        <translation>ロジスティック回帰では、線形関数は**オッズ**の対数です。

$$\ln \frac{P(B \mid x)}{P(A \mid x)} = w_0 + w_1 x_1 + w_2 x_2$$</translation>
    </message>
    <message>
        <source>In order, any of log, sqrt, share, clr, snv and derivative.</source>
        <translation>対数、平方根、行内の割合、中心化対数比、SNV、1次微分を、選んだ順に適用します。</translation>
    </message>
    <message>
        <source>In rows</source>
        <translation>各行がサンプル</translation>
    </message>
    <message>
        <source>In service the priors are 0.9 for Sound and 0.1 for Faulty, as on this plot. A pump vibrates at 6.5, where the density of Faulty is 3.8 times that of Sound. Yet the classifier calls it Sound.</source>
        <translation>稼働中のポンプの事前確率は、この図のとおり正常が 0.9、故障が 0.1 です。あるポンプの振動は 6.5 で、そこでは故障の密度が正常の 3.8 倍あります。それでも識別器は正常と判断します。</translation>
    </message>
    <message>
        <source>In summer, the **prior** of Flu is 0.05 and that of Cold is 0.95. Each illness causes symptoms just as it does in the table, which still shows the old patients.

$$P(k \mid x) = \frac{P_k \, P(x \mid k)}{\sum_j P_j \, P(x \mid j)}$$</source>
        <translation>夏には、インフルエンザの**事前確率**は 0.05、かぜは 0.95 になります。それぞれの病気での症状の出方は表と同じです。表は以前の患者のままです。

$$P(k \mid x) = \frac{P_k \, P(x \mid k)}{\sum_j P_j \, P(x \mid j)}$$</translation>
    </message>
    <message>
        <source>In summer, what is the better diagnosis for a patient with both symptoms?</source>
        <translation>夏に両方の症状がある患者には、どちらの診断がよいでしょうか。</translation>
    </message>
    <message>
        <source>In the **Classes** panel, what is the covariance of Red with Green for urn A?</source>
        <translation>**クラス**パネルで、壺 A の赤と緑の共分散はいくつですか。</translation>
    </message>
    <message>
        <source>In the **Decorrelated** panel, what is the variance along the first principal axis, y1?</source>
        <translation>**無相関化**パネルで、第1主軸 y1 の方向の分散はいくつですか。</translation>
    </message>
    <message>
        <source>In the **Fisher plane** you see all that LDA uses. In the other eleven directions the three means coincide, so those directions add the same to the distance from each.</source>
        <translation>**フィッシャー平面**には、LDA が使う情報がすべて見えています。残りの 11 方向では3つの平均が一致するので、どの平均までの距離にも同じ値が加わるだけです。</translation>
    </message>
    <message>
        <source>In the **Model** panel, set **Space** to **Whitened**. Compare the accuracy with that of LDA, under **Model** in the toolbar. What explains it?</source>
        <translation>**モデル**パネルで**空間**を**白色化**にしてください。ツールバーの**モデル**で LDA を選び、正解率を比べましょう。この結果になるのはなぜですか。</translation>
    </message>
    <message>
        <source>In the **Model** panel, set **Space** to **Whitened**. What is the **Held out** accuracy? Compare it with LDA, under **Model** in the toolbar.</source>
        <translation>**モデル**パネルで**空間**を**白色化**にしてください。**検証**の正解率はいくつですか。ツールバーの**モデル**で LDA を選び、比べてみましょう。</translation>
    </message>
    <message>
        <source>In the **Standardized** panel, what is the covariance of Length with Width, to two decimals?</source>
        <translation>**標準化**パネルで、長さと幅の共分散はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>In the **Working** panel, double-click the number under **Raw x** and type 4. What is the **Fitted posterior** of B, to two decimals?</source>
        <translation>**計算過程**パネルで**元の x** の下の数をダブルクリックし、4 と入力してください。B の**推定事後確率**はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>In the **Working** panel, double-click the number under **Raw x** and type 5. What is the **Fitted posterior** of Faulty, to two decimals?</source>
        <translation>**計算過程**パネルで**元の x** の下の数をダブルクリックし、5 と入力してください。故障の**推定事後確率**はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>In the analysis after step {step}</source>
        <translation>ステップ {step} の後の投入済み特徴量</translation>
    </message>
    <message>
        <source>In the bin: {count:,}</source>
        <translation>ビン内: {count:,}</translation>
    </message>
    <message>
        <source>In the list **Best pairs**, click a pair that keeps over 30% of $J$.</source>
        <translation>**良い組**の一覧で、$J$ の 30% 超が残る組をクリックしてください。</translation>
    </message>
    <message>
        <source>In the list **Best pairs**, click a pair that keeps over 30% of $J$. Flavanoids and total phenols each separate the varieties quite well, yet their pair is not near the top. Why?</source>
        <translation>**良い組**の一覧で、$J$ の 30% 超を保つ組をクリックしてください。フラバノイドと総フェノールは、それぞれ単独でも品種をかなりよく分けますが、その組は上位にありません。なぜでしょうか。</translation>
    </message>
    <message>
        <source>In the subspace of “{name}”: {share:.2%}</source>
        <translation>「{name}」の部分空間: {share:.2%}</translation>
    </message>
    <message>
        <source>In the table of **Losses**, double-click the cell in the row Faulty and the column Sound. Raise it until over 95% of faulty pumps are caught (their *recall*).</source>
        <translation>**損失行列**で「故障」の行、「正常」の列のセルをダブルクリックしてください。故障の 95% 超を検出できる（*再現率*）まで値を上げましょう。</translation>
    </message>
    <message>
        <source>In the window: {count:,}</source>
        <translation>窓内: {count:,}</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>In use: {value:.6g}</source>
        <translation>使用中: {value:.6g}</translation>
    </message>
    <message>
        <source>In your own words</source>
        <translation>自分の言葉で</translation>
    </message>
    <message>
        <source>In {validation}, the model classified {right:,} of {rows:,} samples correctly: an accuracy of {accuracy}.</source>
        <translation>{validation}では、{rows:,}サンプル中{right:,}サンプルを正しく識別し、正解率は{accuracy}であった。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>除外を解除</translation>
    </message>
    <message>
        <source>Include rows</source>
        <translation>行の除外の解除</translation>
    </message>
    <message>
        <source>Incomes differ by millions and ages by tens, so the distance will ignore age. Standardize the features first, or use a model such as LDA that allows for each feature&apos;s spread.</source>
        <translation>年収の差は数百万、年齢の差は数十なので、距離は年齢を無視してしまいます。先に特徴量を標準化するか、LDA のように各特徴量のばらつきを考慮するモデルを使います。</translation>
    </message>
    <message>
        <source>Incomplete rows left out: {count:,}</source>
        <translation>欠損のため除いた行: {count:,}</translation>
    </message>
    <message>
        <source>Incomplete test rows left out: {count:,}</source>
        <translation>欠損のため除いたテスト行: {count:,}</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>範囲内</translation>
    </message>
    <message>
        <source>Inside the folds</source>
        <translation>分割内で探索</translation>
    </message>
    <message>
        <source>Instead of leaving the row out. In validation, the mean is learnt from each fold&apos;s training rows.</source>
        <translation>行を除く代わりに補完します。検証では、分割ごとの学習データから平均を求めます。</translation>
    </message>
    <message>
        <source>Intervals of each class</source>
        <translation>クラス別の信頼区間</translation>
    </message>
    <message>
        <source>Intervals: {rows}</source>
        <translation>信頼区間: {rows}</translation>
    </message>
    <message>
        <source>Invent a better test: drag the centre of **Sick** until the AUC is above 0.99.</source>
        <translation>もっと良い検査を発明しましょう。AUC が 0.99 を超えるまで、**病気**の中心をドラッグしてください。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>アヤメ</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>同じ名前のフォルダーがあります</translation>
    </message>
    <message>
        <source>Islands (mixtures)</source>
        <translation>島々（混合正規分布）</translation>
    </message>
    <message>
        <source>It becomes 0.</source>
        <translation>0 になる。</translation>
    </message>
    <message>
        <source>It becomes 1.</source>
        <translation>1 になる。</translation>
    </message>
    <message>
        <source>It becomes four times as large.</source>
        <translation>4倍になる。</translation>
    </message>
    <message>
        <source>It calls 3% of people Sick, so $p_e$ is the accuracy of drawing lots in the last step, 0.9418.</source>
        <translation>この検査は 3% の人を病気と判定するので、$p_e$ は前のステップのくじ引きの正解率 0.9418 です。</translation>
    </message>
    <message>
        <source>It can go no further.</source>
        <translation>これ以上は動かせません。</translation>
    </message>
    <message>
        <source>It collapses.</source>
        <translation>大きく下がる。</translation>
    </message>
    <message>
        <source>It counts the rows of a group as independent, so p is too small.</source>
        <translation>同じグループの行を独立として数えるため、p は小さすぎます。</translation>
    </message>
    <message>
        <source>It doubles.</source>
        <translation>2倍になる。</translation>
    </message>
    <message>
        <source>It estimates fewer numbers, from more points.</source>
        <translation>推定する数が少なく、それに使える点が多い。</translation>
    </message>
    <message>
        <source>It expects an answer, but has no text and no task.</source>
        <translation>解答を求めていますが、本文も課題もありません。</translation>
    </message>
    <message>
        <source>It fails only if both sisters are held out with it.</source>
        <translation>そうならないのは、2回とも一緒に検証用になったときだけです。</translation>
    </message>
    <message>
        <source>It falls sharply.</source>
        <translation>大きく下がる。</translation>
    </message>
    <message>
        <source>It falls towards 50%.</source>
        <translation>50% に向かって下がる。</translation>
    </message>
    <message>
        <source>It falls well below 97%.</source>
        <translation>97% より大きく下がる。</translation>
    </message>
    <message>
        <source>It falls.</source>
        <translation>下がる。</translation>
    </message>
    <message>
        <source>It fits the training rows better than QDA.</source>
        <translation>QDA より学習データによく当てはまる。</translation>
    </message>
    <message>
        <source>It gives you numbers of your own, and finds your saved progress. Leave it empty to practise.</source>
        <translation>あなた専用の数値になり、保存した進み具合も呼び出されます。練習なら空欄のままにします。</translation>
    </message>
    <message>
        <source>It goes on your answer sheet, and finds your saved progress. Leave it empty to practise.</source>
        <translation>答案に記入され、保存した進み具合も呼び出されます。練習なら空欄のままにします。</translation>
    </message>
    <message>
        <source>It grows.</source>
        <translation>大きくなる。</translation>
    </message>
    <message>
        <source>It happens before the centres meet. A second Gaussian has 6 more numbers, so with 150 rows it must add $3 \ln 150 \approx 15$ to $\ln L$. BIC counts the components that the rows give evidence for, which may be fewer than there are.</source>
        <translation>中心が重なる前にそうなります。2つ目の正規分布はパラメータを 6 個増やすので、150 行では $\ln L$ を $3 \ln 150 \approx 15$ 上げなければなりません。BIC が数えるのはデータに証拠のある成分で、実際の数より少ないこともあります。</translation>
    </message>
    <message>
        <source>It has less bias than QDA.</source>
        <translation>QDA よりバイアスが小さい。</translation>
    </message>
    <message>
        <source>It has no student ID.</source>
        <translation>学籍番号がありません。</translation>
    </message>
    <message>
        <source>It has too few points to find a better one.</source>
        <translation>点が少なく、もっと良い方向を見つけられないから。</translation>
    </message>
    <message>
        <source>It has too many rows for a sheet. Export it by itself, as CSV.</source>
        <translation>行が多すぎて1枚のシートに入りません。単独で CSV に書き出してください。</translation>
    </message>
    <message>
        <source>It is a weighted mean. How many rows does the component own in all?</source>
        <translation>重み付き平均です。この成分が受け持つのは、合計で何行分でしょうか。</translation>
    </message>
    <message>
        <source>It is flat in the new features, which are curved functions of the old.</source>
        <translation>元の特徴量の非線形な関数である新しい特徴量では、平らだから。</translation>
    </message>
    <message>
        <source>It is made of many short lines, each from a machine of its own.</source>
        <translation>別々の識別器が引いた短い直線を、多数つないでいるから。</translation>
    </message>
    <message>
        <source>It is of the features as they are, before the model&apos;s steps.</source>
        <translation>モデルの前処理を行う前の特徴量についての表です。</translation>
    </message>
    <message>
        <source>It is recognized as a set of outliers, and left out of the fit.</source>
        <translation>外れ値の集まりと判定され、学習から除かれるから。</translation>
    </message>
    <message>
        <source>It is right for 97% of the healthy, and for 3% of the sick.</source>
        <translation>健康な人の 97% と、病気の人の 3% で正解になります。</translation>
    </message>
    <message>
        <source>It is the answer sheet of another lab.</source>
        <translation>別の演習の答案です。</translation>
    </message>
    <message>
        <source>It is undefined here: it needs two or more classes, none with a singular covariance.</source>
        <translation>ここでは定義できません。共分散行列が正則なクラスだけが2つ以上必要です。</translation>
    </message>
    <message>
        <source>It left out constant features ({columns}).</source>
        <translation>値が一定の特徴量（{columns}）はモデルから除いた。</translation>
    </message>
    <message>
        <source>It left out features that others determine ({columns}).</source>
        <translation>他の特徴量から定まる特徴量（{columns}）はモデルから除いた。</translation>
    </message>
    <message>
        <source>It levels off exactly at the true number, so larger numbers all tie.</source>
        <translation>真の数でちょうど頭打ちになり、それ以上は同点になるから。</translation>
    </message>
    <message>
        <source>It moves a little away from that row&apos;s class.</source>
        <translation>その行のクラスから少し遠ざかる。</translation>
    </message>
    <message>
        <source>It moves a little towards that row&apos;s class.</source>
        <translation>その行のクラスのほうへ少し動く。</translation>
    </message>
    <message>
        <source>It never looks at the labels.</source>
        <translation>クラスラベルをまったく見ないから。</translation>
    </message>
    <message>
        <source>It rejected another {count:,}.</source>
        <translation>このほかに{count:,}サンプルをリジェクトした。</translation>
    </message>
    <message>
        <source>It rises above 97%.</source>
        <translation>97% より上がる。</translation>
    </message>
    <message>
        <source>It rises to 100%, or nearly.</source>
        <translation>100% か、その近くまで上がる。</translation>
    </message>
    <message>
        <source>It rises to 100%.</source>
        <translation>100% に上がる。</translation>
    </message>
    <message>
        <source>It rises.</source>
        <translation>上がる。</translation>
    </message>
    <message>
        <source>It shrinks.</source>
        <translation>小さくなる。</translation>
    </message>
    <message>
        <source>It stays about the same.</source>
        <translation>ほとんど変わらない。</translation>
    </message>
    <message>
        <source>It stays as it was.</source>
        <translation>元のまま変わらない。</translation>
    </message>
    <message>
        <source>It stays exactly the same.</source>
        <translation>まったく変わらない。</translation>
    </message>
    <message>
        <source>It stays exactly where it is.</source>
        <translation>まったく動かない。</translation>
    </message>
    <message>
        <source>It stays high.</source>
        <translation>高いまま。</translation>
    </message>
    <message>
        <source>It stays near 97%.</source>
        <translation>97% 前後のまま。</translation>
    </message>
    <message>
        <source>It stays the same.</source>
        <translation>変わらない。</translation>
    </message>
    <message>
        <source>It was fitted to a random {count:,} of the training samples.</source>
        <translation>学習には、学習データから無作為に選んだ{count:,}サンプルを用いた。</translation>
    </message>
    <message>
        <source>Its accuracy is the **Baseline** in **Metrics**. A second rival draws lots, and calls 3% of people Sick at random. What accuracy can that one expect? Give three decimals.</source>
        <translation>その正解率が、**評価指標**の**基準値**です。もう1つのライバルは、くじ引きで 3% の人を病気と判定します。こちらの正解率の期待値はいくつですか。小数第3位まで答えてください。</translation>
    </message>
    <message>
        <source>Its points were misclassified, and the line moved to win them back.</source>
        <translation>その点が誤識別され、取り返そうと直線が動いたから。</translation>
    </message>
    <message>
        <source>Its posteriors are almost 1, so it costs almost nothing.</source>
        <translation>事後確率がほぼ 1 で、損失がほとんどないから。</translation>
    </message>
    <message>
        <source>J for every direction. Drag to turn w.</source>
        <translation>各方向の J です。ドラッグで w を回します。</translation>
    </message>
    <message>
        <source>J of Fisher&apos;s projection after shuffling the labels. The real J is the upright line.</source>
        <translation>ラベルをシャッフルした後のフィッシャーの射影の J です。縦線が実際の J です。</translation>
    </message>
    <message>
        <source>J of random projections with as many axes. Fisher&apos;s is the upright line.</source>
        <translation>同じ軸数のランダムな射影の J です。縦線がフィッシャーの射影です。</translation>
    </message>
    <message>
        <source>J of the D′ axes / J of all the features</source>
        <translation>D′ 本の軸の J / 全特徴量の J</translation>
    </message>
    <message>
        <source>J of the direction w</source>
        <translation>方向 w の J</translation>
    </message>
    <message>
        <source>J of the first D′ axes is the sum of their eigenvalues.</source>
        <translation>最初の D′ 本の軸の J は、それらの固有値の和です。</translation>
    </message>
    <message>
        <source>J of the two features alone, and its share of the J of all the features.</source>
        <translation>その2つの特徴量だけの J と、全特徴量の J に対する割合です。</translation>
    </message>
    <message>
        <source>J of this plane / J of all the features</source>
        <translation>この平面の J / 全特徴量の J</translation>
    </message>
    <message>
        <source>J of w / greatest J</source>
        <translation>w の J / 最大の J</translation>
    </message>
    <message>
        <source>J, random axes</source>
        <translation>J（ランダムな軸）</translation>
    </message>
    <message>
        <source>J, shuffled labels</source>
        <translation>J（シャッフル後）</translation>
    </message>
    <message>
        <source>Judge each row by a model that was learnt without it, or by the model on show</source>
        <translation>各行を、その行を除いて学習したモデルで判定するか、表示中のモデルで判定するか</translation>
    </message>
    <message>
        <source>K classes</source>
        <translation>K クラス</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa係数</translation>
    </message>
    <message>
        <source>Keep All</source>
        <translation>すべて残す</translation>
    </message>
    <message>
        <source>Keep B round, but make it larger: try 4 for both of its variances.</source>
        <translation>B を丸いまま大きくします。2つの分散をどちらも 4 にしてみましょう。</translation>
    </message>
    <message>
        <source>Keep This Procedure</source>
        <translation>この手順を残す</translation>
    </message>
    <message>
        <source>Keep only some features: those with the largest F, those that a stepwise search enters, or the best subset.</source>
        <translation>一部の特徴量だけを残します。F の大きいもの、ステップワイズ法で投入されたもの、または最良の部分集合です。</translation>
    </message>
    <message>
        <source>Keep procedure</source>
        <translation>手順を残す</translation>
    </message>
    <message>
        <source>Keep the Best {count}</source>
        <translation>上位 {count} 個を残す</translation>
    </message>
    <message>
        <source>Keep the present model, with its space, steps and parameters, to compare others with. It gets a ★.</source>
        <translation>現在のモデルを、空間・ステップ・パラメータとともに比較用に残します。★ が付きます。</translation>
    </message>
    <message>
        <source>Keep the sisters together</source>
        <translation>同じ検体はまとめる</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Kernel scale γ</source>
        <translation>カーネル係数 γ</translation>
    </message>
    <message>
        <source>Kernel sum</source>
        <translation>カーネルの和</translation>
    </message>
    <message>
        <source>Kind of whitening</source>
        <translation>白色化の種類</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>LDA assumes that the classes share one covariance. Here that is false.</source>
        <translation>LDA は、クラスの共分散行列が共通だと仮定します。ここでは、この仮定は誤りです。</translation>
    </message>
    <message>
        <source>LDA can use only a difference between the means, and there is none, so it is no better than tossing a coin. But the means of the squares do differ, and the true boundary is linear in them.</source>
        <translation>LDA が使えるのは平均の差だけですが、それがないので、コイン投げと変わりません。しかし2乗の平均には差があり、真の識別境界は2乗について線形です。</translation>
    </message>
    <message>
        <source>LDA needs a feature whose *mean* differs between the classes.</source>
        <translation>LDA には、クラス間で*平均*が異なる特徴量が必要です。</translation>
    </message>
    <message>
        <source>LDA wins on most samples. It estimates half as many covariances from twice as many points, and that gains more than its bias loses. Notice too how far the held-out error, from only 24 points, can be from the truth.</source>
        <translation>ほとんどの標本で LDA が勝ちます。半分の数の共分散を2倍の点から推定する利点が、バイアスによる損を上回るからです。わずか 24 点での検証の誤り率が、真の値からどれほど外れうるかにも注目しましょう。</translation>
    </message>
    <message>
        <source>LDA would mind, but the model on show makes no such assumption</source>
        <translation>LDA には影響しますが、表示中のモデルはこの仮定を置いていません</translation>
    </message>
    <message>
        <source>LDA&apos;s boundaries vary less from sample to sample.</source>
        <translation>LDA の識別境界のほうが、標本による変動が小さい。</translation>
    </message>
    <message>
        <source>LDA&apos;s flat boundary cannot follow the curved true one, and more data would not help. Error that comes from a wrong assumption is **bias**.</source>
        <translation>LDA の平らな識別境界は、曲がった真の識別境界に沿えず、データを増やしても直りません。誤った仮定から生じる誤りが**バイアス**です。</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>Large Regions Plot</source>
        <translation>識別領域を大きく</translation>
    </message>
    <message>
        <source>Large outlined symbols are the class means.</source>
        <translation>縁取りのある大きな記号はクラス平均。</translation>
    </message>
    <message>
        <source>Larger: more rows</source>
        <translation>大きい点ほど多数</translation>
    </message>
    <message>
        <source>Largest F</source>
        <translation>F値の大きい順</translation>
    </message>
    <message>
        <source>Largest class SD / smallest</source>
        <translation>クラスの標準偏差（最大 / 最小）</translation>
    </message>
    <message>
        <source>Largest posterior</source>
        <translation>最大の事後確率</translation>
    </message>
    <message>
        <source>Learn it by heart</source>
        <translation>丸暗記させる</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Least ratio</source>
        <translation>最小の比</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乗法</translation>
    </message>
    <message>
        <source>Least squares, perceptron and logistic regression</source>
        <translation>最小二乗法・パーセプトロン・ロジスティック回帰</translation>
    </message>
    <message>
        <source>Leave Rows Out</source>
        <translation>行を除く</translation>
    </message>
    <message>
        <source>Leave out a whole tumour at a time, and choose the wavelengths again without it. Then give an interval that counts 20 tumours, not 100 spectra. Either leak alone can make noise look excellent.</source>
        <translation>腫瘍を1個ずつ丸ごと抜き、それを除いて波長を選び直してもらいます。区間も、スペクトル 100 本ではなく腫瘍 20 個として求めます。どちらか一方の漏れだけでも、雑音が優秀に見えてしまいます。</translation>
    </message>
    <message>
        <source>Leave out incomplete rows</source>
        <translation>欠損値のある行の除外</translation>
    </message>
    <message>
        <source>Leave the distribution as **Binomial**, and try numbers between 25 and 35.</source>
        <translation>分布は**二項分布**のままで、25〜35 の数を試しましょう。</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>一つ抜き法</translation>
    </message>
    <message>
        <source>Leave-one-out deletes each row in turn, trains again, and tests that row. From the plot alone: at most what share of the 40 rows can it get wrong?</source>
        <translation>一つ抜き法は、行を1つずつ除いて学習し直し、その行で試します。図だけから考えて、誤る行は 40 行のうち最大でどれだけの割合ですか。</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Leaves: {count:,}. Yes goes left. Click a plot to follow a point down the tree.</source>
        <translation>葉の数: {count:,}。「はい」は左です。プロットをクリックすると、その点の経路を示します。</translation>
    </message>
    <message>
        <source>Leaves: {count:,}. Yes goes left. The deepest levels are not drawn.</source>
        <translation>葉の数: {count:,}。「はい」は左です。深い階層は省略しています。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除いた行</translation>
    </message>
    <message>
        <source>Left out because earlier columns determine it: {columns}.</source>
        <translation>前の列から値が決まるため除きました: {columns}。</translation>
    </message>
    <message>
        <source>Left out because it is constant: {columns}.</source>
        <translation>値が一定のため除きました: {columns}。</translation>
    </message>
    <message>
        <source>Left out, as descriptions of the rows: {columns}.</source>
        <translation>行の説明とみなして除きました: {columns}。</translation>
    </message>
    <message>
        <source>Left out, as others determine them: {n:,} features.</source>
        <translation>他の特徴量から決まるため除外: {n:,} 個。</translation>
    </message>
    <message>
        <source>Left out, being empty: {columns}.</source>
        <translation>空の列を除きました: {columns}。</translation>
    </message>
    <message>
        <source>Left out, having at most two values: {columns}.</source>
        <translation>値が2種類以下のため除外: {columns}。</translation>
    </message>
    <message>
        <source>Left, so that more pumps are called Faulty</source>
        <translation>左へ動き、故障と判断するポンプが増える</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Length and width are correlated. What does standardizing do to their correlation?</source>
        <translation>長さと幅には相関があります。標準化すると相関係数はどうなりますか。</translation>
    </message>
    <message>
        <source>Less the mean</source>
        <translation>平均との差</translation>
    </message>
    <message>
        <source>Less the mean of all</source>
        <translation>全体の平均との差</translation>
    </message>
    <message>
        <source>Let each fold choose its own size, by a validation inside its rows.</source>
        <translation>分割ごとに、その学習データ内の交差検証で個数を選びます。</translation>
    </message>
    <message>
        <source>Letting the boundary curve</source>
        <translation>識別境界が曲がれるようにする</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>水準</translation>
    </message>
    <message>
        <source>Levels: {levels}.</source>
        <translation>水準: {levels}。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Likeliest</source>
        <translation>第1候補</translation>
    </message>
    <message>
        <source>Likelihood ratio +</source>
        <translation>陽性尤度比</translation>
    </message>
    <message>
        <source>Likelihood ratio −</source>
        <translation>陰性尤度比</translation>
    </message>
    <message>
        <source>Line between the means</source>
        <translation>平均を結ぶ方向</translation>
    </message>
    <message>
        <source>Line j is component j, and not a feature.</source>
        <translation>j 行目は第 j 成分で、特徴量ではありません。</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>{line} 行目</translation>
    </message>
    <message>
        <source>Line {line} has a quotation mark that is not closed, or a cell that is far too long.</source>
        <translation>{line} 行目に、閉じていない引用符か、長すぎるセルがあります。</translation>
    </message>
    <message>
        <source>Line {line} has {found} cells, where the table has {expected}: “{text}”. Look for a missing cell, or a delimiter inside a cell.</source>
        <translation>表は {expected} 列ですが、{line} 行目のセルは {found} 個です:「{text}」。セルの不足や、セル内の区切り文字がないか確認してください。</translation>
    </message>
    <message>
        <source>Line {line} is empty, so it cannot be the header.</source>
        <translation>{line} 行目は空のため、見出しにできません。</translation>
    </message>
    <message>
        <source>Line {line} is not valid ARFF, or does not fit the declared attributes: “{text}”.</source>
        <translation>{line} 行目が ARFF として正しくないか、宣言された属性と合いません:「{text}」。</translation>
    </message>
    <message>
        <source>Line {line}, column “{column}”: “{cell}” can mean not detected, which is a low value, or not determined, which is a missing one. Choose which (--nd undetected, or --nd missing).</source>
        <translation>{line} 行目、列「{column}」: 「{cell}」は、不検出（低い値）と未測定（欠損値）のどちらの意味にもなります。どちらかを選んでください（--nd undetected または --nd missing）。</translation>
    </message>
    <message>
        <source>Line {line}, column “{column}”: “{cell}” is not a finite number. Correct it, leave the column out, or treat such text as missing.</source>
        <translation>{line} 行目、列「{column}」の「{cell}」は有限の数ではありません。修正するか、この列を除くか、欠損値として扱ってください。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Linear (LDA)</source>
        <translation>線形判別分析 (LDA)</translation>
    </message>
    <message>
        <source>Linear methods</source>
        <translation>線形の手法</translation>
    </message>
    <message>
        <source>List only the columns whose names contain this</source>
        <translation>名前にこの文字を含む列だけを表示します</translation>
    </message>
    <message>
        <source>Listing rows</source>
        <translation>行の一覧を作成中</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>負荷量</translation>
    </message>
    <message>
        <source>Loadings of {name}</source>
        <translation>{name} の負荷量</translation>
    </message>
    <message>
        <source>Locked for the student</source>
        <translation>学生が変更できない項目</translation>
    </message>
    <message>
        <source>Locked in this step.</source>
        <translation>このステップでは変更できません。</translation>
    </message>
    <message>
        <source>Locked in this step: {what}.</source>
        <translation>このステップでは変更できません: {what}。</translation>
    </message>
    <message>
        <source>Log odds of “{name}” against “{first}”</source>
        <translation>「{first}」に対する「{name}」の対数オッズ</translation>
    </message>
    <message>
        <source>Log offset c</source>
        <translation>対数のオフセット c</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>対数尤度</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>対数</translation>
    </message>
    <message>
        <source>Logarithms are of x + c.</source>
        <translation>x + c の対数をとります。</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>ロジスティック回帰</translation>
    </message>
    <message>
        <source>Logistic regression: it gives probabilities, and rows far on their own side hardly move it. Least squares is pulled by those rows, and its outputs can leave the range 0 to 1. The perceptron gives no probabilities, and never settles when classes overlap.</source>
        <translation>ロジスティック回帰です。確率が得られ、自分の側の遠くにある行にはほとんど動かされません。最小二乗法はそうした行に引っ張られ、出力が 0〜1 の範囲を外れることもあります。パーセプトロンは確率を出さず、クラスが重なると収束しません。</translation>
    </message>
    <message>
        <source>Look along the length of the two clouds: $w$ should point across them.</source>
        <translation>2つの雲の長い方向に注目します。$w$ は、それを横切る向きにします。</translation>
    </message>
    <message>
        <source>Look at **Metrics**. What accuracy should this classifier have on *new* patients, half from each class?</source>
        <translation>**評価指標**を見てください。各クラス半数ずつの*新しい*患者では、この識別器の正解率はどうなるはずですか。</translation>
    </message>
    <message>
        <source>Look at the lines for QDA, then choose LDA in the toolbar. What do you see?</source>
        <translation>QDA の線を見てから、ツールバーで LDA を選んでください。何が分かりますか。</translation>
    </message>
    <message>
        <source>Look at the table of eigenvalues. With 20 varieties, and the same 13 features, how many axes at most would have $\lambda &gt; 0$?</source>
        <translation>固有値の表を見てください。品種が 20 あり、特徴量が同じ 13 個なら、$\lambda &gt; 0$ の軸は最大でいくつになりますか。</translation>
    </message>
    <message>
        <source>Look away from the centres of the classes, where the points are few.</source>
        <translation>クラスの中心から離れた、点の少ないところを見てください。</translation>
    </message>
    <message>
        <source>Loss against prior</source>
        <translation>損失と事前確率</translation>
    </message>
    <message>
        <source>Loss of deciding {0} as {1}</source>
        <translation>{0}を{1}と識別する損失</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Losses and threshold</source>
        <translation>損失としきい値</translation>
    </message>
    <message>
        <source>Losses: rows actual, columns decided</source>
        <translation>損失行列: 行が正解、列が識別結果</translation>
    </message>
    <message>
        <source>Lower 95%</source>
        <translation>95%下限</translation>
    </message>
    <message>
        <source>Lower it a little.</source>
        <translation>少し下がる。</translation>
    </message>
    <message>
        <source>Lower it as much as for kNN.</source>
        <translation>kNN と同じくらい下がる。</translation>
    </message>
    <message>
        <source>Lower plot</source>
        <translation>下の図</translation>
    </message>
    <message>
        <source>Lower, since the model is wrong.</source>
        <translation>モデルが誤っているので、低くなる。</translation>
    </message>
    <message>
        <source>M step {number}: each component moves to its share of the rows</source>
        <translation>M ステップ {number}：負担率に従って各成分を更新します</translation>
    </message>
    <message>
        <source>MATLAB&apos;s format 7.3 is not read. Save the file with the option -v7, or as CSV.</source>
        <translation>MATLAB の 7.3 形式は読めません。-v7 オプションを付けて保存するか、CSV として保存してください。</translation>
    </message>
    <message>
        <source>Mahalanobis distance from {0} to {1}</source>
        <translation>{0} と {1} のマハラノビス距離</translation>
    </message>
    <message>
        <source>Mahalanobis distance of a point from {0}</source>
        <translation>ある点の {0} からのマハラノビス距離</translation>
    </message>
    <message>
        <source>Mahalanobis²</source>
        <translation>マハラノビス距離²</translation>
    </message>
    <message>
        <source>Make Fisher&apos;s discriminant on D′ axes the model.</source>
        <translation>D′ 本の軸でのフィッシャーの線形判別をモデルにします。</translation>
    </message>
    <message>
        <source>Make every error cost 1 again.</source>
        <translation>誤りの損失をすべて 1 に戻します。</translation>
    </message>
    <message>
        <source>Make it stop</source>
        <translation>止めてみる</translation>
    </message>
    <message>
        <source>Make sensitivity + specificity as large as it can be.</source>
        <translation>感度 + 特異度を最大にします。</translation>
    </message>
    <message>
        <source>Make the boundary a circle.</source>
        <translation>識別境界を円にしてください。</translation>
    </message>
    <message>
        <source>Make the boundary a line. Look for a shortcut at the foot of the **Classes** panel.</source>
        <translation>識別境界を直線にしてください。**クラス**パネルの一番下に近道があります。</translation>
    </message>
    <message>
        <source>Make the boundary an ellipse that is not a circle.</source>
        <translation>識別境界を、円ではない楕円にしてください。</translation>
    </message>
    <message>
        <source>Make the classes round: in **Classes**, type 0 as the covariance of x1 with x2. Where is the peak of $J$ now?</source>
        <translation>クラスを丸くします。**クラス**パネルで、x1 と x2 の共分散に 0 と入力してください。$J$ の山はどこになりましたか。</translation>
    </message>
    <message>
        <source>Make the machine overfit: its training accuracy must be over 12 points above its held-out accuracy.</source>
        <translation>過学習させてください。学習データの正解率が、検証データの正解率を 12 ポイントより大きく上回るようにします。</translation>
    </message>
    <message>
        <source>Make the search for the best subset a step of the model, so that each fold finds its own.</source>
        <translation>最良の部分集合の探索をモデルのステップにして、分割ごとに探索します。</translation>
    </message>
    <message>
        <source>Make this the model</source>
        <translation>このモデルに切り替えます</translation>
    </message>
    <message>
        <source>Make x2 informative again: drag the centre of B up or down.</source>
        <translation>x2 に再び情報を持たせます。B の中心を上か下へドラッグしましょう。</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>先に予想してください。</translation>
    </message>
    <message>
        <source>Many classes and dimensions: trusting a projection</source>
        <translation>多クラスと高次元: 射影を信頼できるか</translation>
    </message>
    <message>
        <source>Many features</source>
        <translation>多数の特徴量</translation>
    </message>
    <message>
        <source>Many points are alone in a bin, and vote for themselves.</source>
        <translation>多くの点がビンに1つきりで、自分に投票するから。</translation>
    </message>
    <message>
        <source>Many wines sit on the wrong colour, yet are classified rightly, by the features that you cannot see. A picture of two features can make a good model look bad.</source>
        <translation>多くのワインが違う色の上にありますが、見えていない特徴量のおかげで正しく識別されています。2つの特徴量だけの図では、良いモデルが悪く見えることがあります。</translation>
    </message>
    <message>
        <source>Mardia&apos;s and Box&apos;s tests take the first row of each group.</source>
        <translation>Mardia と Box の検定には、各グループの最初の行を使います。</translation>
    </message>
    <message>
        <source>Mardia&apos;s test</source>
        <translation>Mardia の検定</translation>
    </message>
    <message>
        <source>Mardia&apos;s test finds a flat or clustered shape in {classes}</source>
        <translation>Mardia の検定では、{classes} の分布が平らか、いくつかの塊に分かれています</translation>
    </message>
    <message>
        <source>Mardia&apos;s test finds heavy tails in {classes}</source>
        <translation>Mardia の検定では、{classes} の分布の裾が重くなっています</translation>
    </message>
    <message>
        <source>Mardia&apos;s test finds marked skew in {classes}</source>
        <translation>Mardia の検定では、{classes} に大きな歪みがあります</translation>
    </message>
    <message>
        <source>Mardia&apos;s test finds no departure from Gaussian classes</source>
        <translation>Mardia の検定では、正規分布からのずれは見つかりません</translation>
    </message>
    <message>
        <source>Mardia&apos;s test finds no departure in the classes that it could test</source>
        <translation>Mardia の検定ができたクラスでは、正規分布からのずれは見つかりません</translation>
    </message>
    <message>
        <source>Mardia&apos;s test needs a class whose covariance is not singular</source>
        <translation>Mardia の検定には、共分散行列が正則なクラスが必要です</translation>
    </message>
    <message>
        <source>Mardia&apos;s test of {d:,} features needs {least:,} rows in a class, and the largest has {most:,}</source>
        <translation>特徴量 {d:,} 個の Mardia の検定には1クラスに {least:,} 行が必要ですが、最大のクラスでも {most:,} 行です</translation>
    </message>
    <message>
        <source>Mardia, skewness, kurtosis</source>
        <translation>Mardia, 歪度, 尖度, 正規分布</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>マージン</translation>
    </message>
    <message>
        <source>Margins and kernels</source>
        <translation>マージンとカーネル</translation>
    </message>
    <message>
        <source>Mark misclassified points</source>
        <translation>誤識別した点に印を付ける</translation>
    </message>
    <message>
        <source>Mark {number}</source>
        <translation>得点 {number}</translation>
    </message>
    <message>
        <source>Marker 1</source>
        <translation>マーカー 1</translation>
    </message>
    <message>
        <source>Marker 2</source>
        <translation>マーカー 2</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>採点結果</translation>
    </message>
    <message>
        <source>Marks: {total:g} of {count}</source>
        <translation>{count} 点中 {total:g} 点</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>行列</translation>
    </message>
    <message>
        <source>Matrix and classes: {rows}</source>
        <translation>混同行列とクラス別: {rows}</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Mean of shuffles</source>
        <translation>並べ替えの平均</translation>
    </message>
    <message>
        <source>Mean of {0}, {1}</source>
        <translation>{0}の{1}の平均</translation>
    </message>
    <message>
        <source>Mean posterior</source>
        <translation>事後確率の平均</translation>
    </message>
    <message>
        <source>Mean μ</source>
        <translation>平均 μ</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Means and Fisher&apos;s axes</source>
        <translation>平均とフィッシャーの軸</translation>
    </message>
    <message>
        <source>Means divide by n, and are in the original units.</source>
        <translation>平均は n で割った値で、元の単位です。</translation>
    </message>
    <message>
        <source>Means, raw coefficients, distances and the pooled covariance</source>
        <translation>平均、非標準化係数、距離、共通の共分散行列</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>評価指標</translation>
    </message>
    <message>
        <source>Metrics, worked out</source>
        <translation>評価指標の計算</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>所要時間（分）</translation>
    </message>
    <message>
        <source>Misclassified</source>
        <translation>誤識別</translation>
    </message>
    <message>
        <source>Misclassified rows</source>
        <translation>誤識別された行</translation>
    </message>
    <message>
        <source>Misclassified rows: {rows}</source>
        <translation>誤識別された行: {rows}</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損値</translation>
    </message>
    <message>
        <source>Missing cells filled by the training rows&apos; mean: {count:,}. Gaps: {columns}.</source>
        <translation>学習データの平均で補完したセル: {count:,}。欠損のある列: {columns}。</translation>
    </message>
    <message>
        <source>Missing codes</source>
        <translation>欠損値コード</translation>
    </message>
    <message>
        <source>Missing value</source>
        <translation>欠損値</translation>
    </message>
    <message>
        <source>Mixtures and EM</source>
        <translation>混合分布と EM アルゴリズム</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Model and settings</source>
        <translation>モデルと設定</translation>
    </message>
    <message>
        <source>Model parameters</source>
        <translation>モデルのパラメータ</translation>
    </message>
    <message>
        <source>More Room</source>
        <translation>広げる</translation>
    </message>
    <message>
        <source>More is always better?</source>
        <translation>多いほどよいのか</translation>
    </message>
    <message>
        <source>More units allow a more intricate boundary.</source>
        <translation>ユニットが多いほど、複雑な境界を表せます。</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Most mistakes are of the dangerous kind: **false negatives** (FN). The sick who were called Sick are the **true positives** (TP). The share found, TP / (TP + FN), is the **recall**, and it is dreadful.</source>
        <translation>誤りの大半は、危険なほうの**偽陰性**（FN）です。病気と判定された病気の人が**真陽性**（TP）です。見つかった割合 TP / (TP + FN) が**再現率**で、ひどい値です。</translation>
    </message>
    <message>
        <source>Most of the variance here lies along the clouds, and is common to both classes. The class difference lies in the direction of *least* variance, which PCA would discard first.</source>
        <translation>ここでは分散の大半が雲の長い方向にあり、それは両クラスに共通です。クラスの違いは分散が*最小*の方向にあり、PCA はそれを真っ先に捨ててしまいます。</translation>
    </message>
    <message>
        <source>Most rows are now support vectors, each under a bump of its own. A held-out row often falls between the bumps, where the machine knows nothing. So choose $C$ and the kernel&apos;s scale by held-out error.</source>
        <translation>大半の行がサポートベクトルになり、それぞれ自分の小山の下にいます。検証用の行はしばしば小山の間に落ちますが、そこについて識別器は何も知りません。だから $C$ とカーネル係数は、検証の誤り率で選びます。</translation>
    </message>
    <message>
        <source>Move a Point</source>
        <translation>点を動かす</translation>
    </message>
    <message>
        <source>Move a mean</source>
        <translation>平均を動かす</translation>
    </message>
    <message>
        <source>Move a mean to make the boundary a parabola.</source>
        <translation>平均を動かして、識別境界を放物線にしてください。</translation>
    </message>
    <message>
        <source>Move a mean until the two branches touch and become crossing lines.</source>
        <translation>平均を動かして、双曲線の2つの枝を接触させ、交わる2直線にしてください。</translation>
    </message>
    <message>
        <source>Move along the ROC curve</source>
        <translation>ROC曲線の上を動く</translation>
    </message>
    <message>
        <source>Move class</source>
        <translation>クラスの移動</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>点の移動</translation>
    </message>
    <message>
        <source>Move the operating point</source>
        <translation>動作点の移動</translation>
    </message>
    <message>
        <source>Move the sliders to this special case.</source>
        <translation>スライダーをこの特別な場合に合わせます。</translation>
    </message>
    <message>
        <source>Move this step earlier</source>
        <translation>このステップを前へ</translation>
    </message>
    <message>
        <source>Move this step later</source>
        <translation>このステップを後ろへ</translation>
    </message>
    <message>
        <source>Moved rows would no longer be counts, which this model needs. Choose another model to move them.</source>
        <translation>動かすと、このモデルに必要な度数ではなくなります。動かすには別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>Moving the digit one pixel to the right.</source>
        <translation>数字を右に1画素ずらす。</translation>
    </message>
    <message>
        <source>Multinomial</source>
        <translation>多項分布</translation>
    </message>
    <message>
        <source>Multiply a row&apos;s original values by a column and add its constant, which includes ln P: the largest total is LDA&apos;s most probable class.</source>
        <translation>サンプルの元の値に各列の係数を掛け、定数（ln P を含む）を足します。合計が最大の列が、LDA で最も確からしいクラスです。</translation>
    </message>
    <message>
        <source>My lab</source>
        <translation>新しい演習</translation>
    </message>
    <message>
        <source>ND means</source>
        <translation>ND の意味</translation>
    </message>
    <message>
        <source>NPV</source>
        <translation>陰性的中率</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>ナイーブベイズ</translation>
    </message>
    <message>
        <source>Naive Bayes adds 1 to each level&apos;s count n in a class, so that no share is 0.</source>
        <translation>ナイーブベイズは、割合が 0 にならないよう、クラス内の各水準の度数 n に 1 を加えます。</translation>
    </message>
    <message>
        <source>Naive Bayes leaves out the priors, and so favours the rarer illness.</source>
        <translation>ナイーブベイズは事前確率を使わず、まれな病気を優遇するから。</translation>
    </message>
    <message>
        <source>Naive Bayes says 0.85, and the truth is 0.76. Both are above one half, so the decision is the same. That is common: its decisions are often good when its probabilities are not.</source>
        <translation>ナイーブベイズは 0.85 としますが、本当は 0.76 です。どちらも 0.5 を超えるので、識別結果は同じです。このように、確率は不正確でも識別はうまくいくことがよくあります。</translation>
    </message>
    <message>
        <source>Naive Bayes uses only the stronger symptom, and ignores the other.</source>
        <translation>ナイーブベイズは強いほうの症状だけを使い、他方を無視するから。</translation>
    </message>
    <message>
        <source>Name of the new class:</source>
        <translation>新しいクラスの名前:</translation>
    </message>
    <message>
        <source>Name of the new feature:</source>
        <translation>新しい特徴量の名前:</translation>
    </message>
    <message>
        <source>Names left out for want of room: {count:,}. A larger figure or smaller text holds more.</source>
        <translation>余白がなく省いた名前: {count:,}個。図を大きくするか文字を小さくすると、より多く入ります。</translation>
    </message>
    <message>
        <source>Narrow and broad</source>
        <translation>狭いクラスと広いクラス</translation>
    </message>
    <message>
        <source>Narrow bins follow the true densities more closely.</source>
        <translation>狭いビンのほうが、真の密度によく沿うから。</translation>
    </message>
    <message>
        <source>Near $\theta = 0$</source>
        <translation>$\theta = 0$ の近く</translation>
    </message>
    <message>
        <source>Near $\theta = 1$</source>
        <translation>$\theta = 1$ の近く</translation>
    </message>
    <message>
        <source>Near 0° or 180°, along the line between the means</source>
        <translation>0° か 180° の近く（平均を結ぶ方向）</translation>
    </message>
    <message>
        <source>Near 90°, across that line</source>
        <translation>90° の近く（それと直角の方向）</translation>
    </message>
    <message>
        <source>Nearest distance</source>
        <translation>最短距離</translation>
    </message>
    <message>
        <source>Nearest mean</source>
        <translation>最近傍平均</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>負</translation>
    </message>
    <message>
        <source>Neighbours k</source>
        <translation>近傍数 k</translation>
    </message>
    <message>
        <source>Neighbours: {count:,}</source>
        <translation>近傍: {count:,}</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>ニューラルネットワーク</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>New Class</source>
        <translation>新しいクラス</translation>
    </message>
    <message>
        <source>New Class…</source>
        <translation>新しいクラス…</translation>
    </message>
    <message>
        <source>New data: 60 points with 45 features. All three classes are drawn from *the same* distribution, so there is nothing to find.</source>
        <translation>新しいデータは、特徴量が 45 個の 60 点です。3つのクラスはすべて*同じ*分布から生成したので、見つかるはずのものは何もありません。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>New row</source>
        <translation>新しい行</translation>
    </message>
    <message>
        <source>New samples</source>
        <translation>新しいサンプル</translation>
    </message>
    <message>
        <source>New samples (one in {step:,})</source>
        <translation>新しいサンプル（{step:,} 個に1つ）</translation>
    </message>
    <message>
        <source>New samples, on a plot and in a table</source>
        <translation>新しいサンプルをプロットと表で確認</translation>
    </message>
    <message>
        <source>New value = factor × old value + offset</source>
        <translation>新しい値 = 倍率 × 元の値 + オフセット</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No $d^2$ has changed. What happened to the square of a difference in weight? Type the digits with no commas.</source>
        <translation>$d^2$ はどれも変わっていません。重さの差の2乗はどうなりましたか。カンマを付けずに数字を入力してください。</translation>
    </message>
    <message>
        <source>No arrows are drawn.</source>
        <translation>矢印を描いていません。</translation>
    </message>
    <message>
        <source>No better than guessing, since the strokes are destroyed.</source>
        <translation>線が壊れるので、当て推量と変わらない。</translation>
    </message>
    <message>
        <source>No better, since no information is added</source>
        <translation>情報は増えないので、良くならない</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>識別なし</translation>
    </message>
    <message>
        <source>No class has the {least} rows that show a shape</source>
        <translation>分布の形を見るのに必要な {least} 行があるクラスはありません</translation>
    </message>
    <message>
        <source>No class is probable enough, so the point is rejected.</source>
        <translation>事後確率が十分に高いクラスがないため、この点はリジェクトされます。</translation>
    </message>
    <message>
        <source>No class of this model can give these values.</source>
        <translation>このモデルのどのクラスからも、この値は生じません。</translation>
    </message>
    <message>
        <source>No column of {name} looks like a class label. Name one with --label.</source>
        <translation>{name} にクラスラベルらしい列がありません。--label で指定してください。</translation>
    </message>
    <message>
        <source>No feature has more than two values</source>
        <translation>値が3種類以上ある特徴量がありません</translation>
    </message>
    <message>
        <source>No feature is a category. Tick one in the Data panel&apos;s list of columns.</source>
        <translation>カテゴリ変数の特徴量がありません。データパネルの列の一覧で選んでください。</translation>
    </message>
    <message>
        <source>No feature is chosen: a feature is a column of numbers or categories.</source>
        <translation>特徴量が選ばれていません。特徴量にできるのは、数値またはカテゴリの列です。</translation>
    </message>
    <message>
        <source>No feature reaches the F to enter, {f}, so the best one is used.</source>
        <translation>投入基準のF値 {f} に達する特徴量がないため、最良の1つを使います。</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>見出しなし</translation>
    </message>
    <message>
        <source>No held-out sample was given a class, so there are no rates.</source>
        <translation>クラスを割り当てられた検証データがないため、指標は求められない。</translation>
    </message>
    <message>
        <source>No level, so the commonest was used, in: {columns}.</source>
        <translation>水準がないため、最も多い水準を使いました: {columns}。</translation>
    </message>
    <message>
        <source>No line will do</source>
        <translation>直線では無理</translation>
    </message>
    <message>
        <source>No number will do.</source>
        <translation>何回投げても無理。</translation>
    </message>
    <message>
        <source>No number, so the training mean was used, in: {columns}.</source>
        <translation>数値がないため、学習データの平均を使いました: {columns}。</translation>
    </message>
    <message>
        <source>No other mixture of this size has a higher likelihood.</source>
        <translation>同じ混合数で、これより尤度の高い混合分布はない。</translation>
    </message>
    <message>
        <source>No penalty was applied.</source>
        <translation>罰則は加えなかった。</translation>
    </message>
    <message>
        <source>No prior may be negative, and at least one must be above zero.</source>
        <translation>事前確率は負にできず、少なくとも1つは正である必要があります。</translation>
    </message>
    <message>
        <source>No row is an outlier.</source>
        <translation>外れ値の行はありません。</translation>
    </message>
    <message>
        <source>No row is complete. Values are missing in: {columns}. Leave such columns out, or fill missing values.</source>
        <translation>欠損のない行がありません。欠損のある列: {columns}。これらの列を外すか、欠損値を補完してください。</translation>
    </message>
    <message>
        <source>No row lies farther from its class than chance allows</source>
        <translation>偶然では説明できないほどクラスから離れた行はありません</translation>
    </message>
    <message>
        <source>No row was misclassified.</source>
        <translation>誤識別された行はなかった。</translation>
    </message>
    <message>
        <source>No rows are held out. Choose a validation in the Metrics panel.</source>
        <translation>検証データがありません。「評価指標」パネルで検証法を選んでください。</translation>
    </message>
    <message>
        <source>No rows yet</source>
        <translation>まだ行がありません</translation>
    </message>
    <message>
        <source>No rows yet. Type or paste some in the Table, or paint them on a plot.</source>
        <translation>まだ行がありません。「表」に入力するか貼り付けるか、プロットに描いてください。</translation>
    </message>
    <message>
        <source>No shrinkage was applied to the covariance.</source>
        <translation>共分散行列の収縮は行わなかった。</translation>
    </message>
    <message>
        <source>No single direction keeps more than y1. The zeros off the diagonal say that y1 and y2 are uncorrelated. This rotation is principal component analysis (PCA).</source>
        <translation>1つの方向で y1 より多くを残せるものはありません。対角以外の 0 は、y1 と y2 が無相関であることを示します。この回転が主成分分析（PCA）です。</translation>
    </message>
    <message>
        <source>No solution has been captured.</source>
        <translation>解答が記録されていません。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>No straight line could separate the classes well while it was there.</source>
        <translation>飛び地があると、どんな直線でもうまく分けられないから。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>ファイルまたはフォルダーがありません</translation>
    </message>
    <message>
        <source>No threshold can lift the curve. Only better features can.</source>
        <translation>しきい値をどう変えても、曲線は持ち上がりません。それができるのは、より良い特徴量だけです。</translation>
    </message>
    <message>
        <source>No, never.</source>
        <translation>決して止まらない。</translation>
    </message>
    <message>
        <source>No: it also depends on the patients with Cold.</source>
        <translation>いいえ。かぜの患者にもよります。</translation>
    </message>
    <message>
        <source>No: it now catches more of the faulty pumps.</source>
        <translation>悪くない。検出できる故障が増えた。</translation>
    </message>
    <message>
        <source>No: it suits a mix of pumps unlike our sample&apos;s.</source>
        <translation>悪くない。このサンプルとは違う割合のポンプに合わせてある。</translation>
    </message>
    <message>
        <source>Nobody can see thirteen dimensions, so we look at flat pictures of them. You will find a good picture of real data, measure how much it keeps, and then be fooled by a beautiful picture of pure noise.

The wine data are by M. Forina and others, under CC BY 4.0.</source>
        <translation>13 次元は誰にも見えないので、平面の図にして眺めます。実データの良い図を見つけ、どれだけの情報が残るかを測り、そして、ただの雑音から作った見事な図にだまされてみましょう。

ワインのデータは M. Forina ほかによるものです（CC BY 4.0）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None of the models has the option “{option}”.</source>
        <translation>どのモデルにもオプション「{option}」はありません。</translation>
    </message>
    <message>
        <source>Normality</source>
        <translation>正規性</translation>
    </message>
    <message>
        <source>Normality, equal covariances and outlying rows</source>
        <translation>正規性、共分散の等しさ、外れ値</translation>
    </message>
    <message>
        <source>Not a count that this model allows, in: {columns}.</source>
        <translation>このモデルで扱える度数ではありません: {columns}。</translation>
    </message>
    <message>
        <source>Not at all: the densities are the same</source>
        <translation>密度は同じなので動かない</translation>
    </message>
    <message>
        <source>Not changed</source>
        <translation>変更できません</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検定</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>不検出</translation>
    </message>
    <message>
        <source>Not detected is read as half the column&apos;s lowest limit or value</source>
        <translation>不検出は、その列の最小の限界値または最小値の半分として読みます</translation>
    </message>
    <message>
        <source>Not in the analysis after step {step}</source>
        <translation>ステップ {step} の後の未投入の特徴量</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Not likeliest in their class</source>
        <translation>第1候補が実際と違う行</translation>
    </message>
    <message>
        <source>Not positive definite: the correlation of {first} and {second} would be {value:.3g}, and it must lie between −1 and 1.</source>
        <translation>正定値になりません: {first} と {second} の相関係数が {value:.3g} になります。−1 と 1 の間にしてください。</translation>
    </message>
    <message>
        <source>Not positive definite: the variance of {name} must be above zero.</source>
        <translation>正定値になりません: {name} の分散は正である必要があります。</translation>
    </message>
    <message>
        <source>Not positive definite: these correlations contradict each other (smallest eigenvalue {value:.3g}).</source>
        <translation>正定値になりません: 相関係数どうしが矛盾しています（最小固有値 {value:.3g}）。</translation>
    </message>
    <message>
        <source>Not quite. Try again.</source>
        <translation>正解ではありません。もう一度考えてみましょう。</translation>
    </message>
    <message>
        <source>Not used as features, being IDs, names, dates, categories or other text: {columns}.</source>
        <translation>ID、名前、日付、カテゴリなどの文字列のため、特徴量にしていません: {columns}。</translation>
    </message>
    <message>
        <source>Not used as features, being more than half empty: {columns}.</source>
        <translation>半分を超えるセルが空のため、特徴量に使いませんでした: {columns}。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Note the **Held out** accuracy. Convert g → kg with **Edit ▸ Change Unit…** again. What is the accuracy now?</source>
        <translation>**検証**の正解率を控えてから、もう一度**編集 ▸ 単位を変更…** で g → kg に変換してください。正解率はいくつになりましたか。</translation>
    </message>
    <message>
        <source>Note the AUC. Set **Prior of the positive class** to 0.5. What is the AUC now?</source>
        <translation>AUC を控えてから、**陽性クラスの事前確率**を 0.5 にしてください。AUC はいくつになりましたか。</translation>
    </message>
    <message>
        <source>Note where the curve ends, and then set **Gaussians** to 8. Why can the likelihood not tell us how many to use?</source>
        <translation>曲線の終わりの高さを見てから、**混合数**を 8 にしてください。尤度で混合数を決められないのはなぜですか。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Notes ({count})</source>
        <translation>注記 ({count})</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Nothing at all.</source>
        <translation>まったく変わらない。</translation>
    </message>
    <message>
        <source>Nothing can be computed from this state.</source>
        <translation>この状態からは何も計算できません。</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Nothing has that name. Try fewer letters, or Help ▸ Manual.</source>
        <translation>見つかりません。語を短くするか、ヘルプ ▸ マニュアルを見てください。</translation>
    </message>
    <message>
        <source>Now draw 20 balls from an urn, putting each one back, and count the three colours. The counts are **multinomial**, with a probability $\theta_j$ for each colour:

$$p(x) \propto \theta_1^{x_1} \theta_2^{x_2} \theta_3^{x_3}$$</source>
        <translation>今度は、壺から玉を取り出しては戻すことを20回繰り返し、3つの色を数えます。この度数は、各色の確率が $\theta_j$ の**多項分布**に従います。

$$p(x) \propto \theta_1^{x_1} \theta_2^{x_2} \theta_3^{x_3}$$</translation>
    </message>
    <message>
        <source>Now let B stay broader than A along x1, and become narrower than A along x2.</source>
        <translation>今度は、B が x1 の方向では A より広いまま、x2 の方向では A より狭くなるようにします。</translation>
    </message>
    <message>
        <source>Now on paper: $w = (0.5, {-1}, 2)$, and a row of B has $z = (1, 1.5, {-0.4})$. What is $w \cdot z$ after the perceptron has dealt with this row?</source>
        <translation>次は紙の上で。$w = (0.5, {-1}, 2)$ で、B のある行が $z = (1, 1.5, {-0.4})$ です。パーセプトロンがこの行を処理したあと、$w \cdot z$ はいくつですか。</translation>
    </message>
    <message>
        <source>Now on paper: two components have weights 0.7 and 0.3. At one row, their densities are 0.05 and 0.2. What is the responsibility of the second? Give two decimals.</source>
        <translation>次は紙の上で。2つの成分の重みは 0.7 と 0.3 で、ある行での密度は 0.05 と 0.2 です。2番目の成分の負担率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Nowhere: the curve is flat</source>
        <translation>どこにもない（曲線は平ら）</translation>
    </message>
    <message>
        <source>Number in the column&apos;s name</source>
        <translation>列名の数値</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>特徴量の数</translation>
    </message>
    <message>
        <source>Number of groups</source>
        <translation>グループの数</translation>
    </message>
    <message>
        <source>Number of held-out errors</source>
        <translation>検証データの誤りの数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Numbers are rounded. For every digit, export All Tables as a workbook.</source>
        <translation>数値は丸められます。すべての桁が必要なら「すべての表」をブックに書き出してください。</translation>
    </message>
    <message>
        <source>Numbers that stand for a missing value, such as -999, 9999; or none</source>
        <translation>欠損値を表す数値（例: -999, 9999）。使わない場合は none</translation>
    </message>
    <message>
        <source>Observed share</source>
        <translation>実際の割合</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>オッズ比</translation>
    </message>
    <message>
        <source>Odds ratios</source>
        <translation>オッズ比</translation>
    </message>
    <message>
        <source>Of all the lines that separate two classes, a support vector machine takes the one with the most room. You will see which rows hold it in place, let some rows in, and then bend it with a kernel.</source>
        <translation>サポートベクトルマシンは、2つのクラスを分ける直線のうち、最も余裕のあるものを選びます。どの行がそれを支えているかを調べ、行が入り込むのを許し、最後にカーネルで境界を曲げます。</translation>
    </message>
    <message>
        <source>Of each class&apos;s subspace. Automatically, the number with the fewest errors in folds of the training rows.</source>
        <translation>各クラスの部分空間の次元数です。自動では、学習データ内の交差検証で誤りが最も少ない数を選びます。</translation>
    </message>
    <message>
        <source>Of each feature; automatically, the largest count.</source>
        <translation>特徴量ごとの試行回数です。自動では最大の度数になります。</translation>
    </message>
    <message>
        <source>Of little concern</source>
        <translation>影響は小さい</translation>
    </message>
    <message>
        <source>Of the patients with Flu, 77.5% have a fever. Must 77.5% of those with a fever have Flu?</source>
        <translation>インフルエンザの患者の 77.5% に発熱があります。では、発熱のある患者の 77.5% は必ずインフルエンザでしょうか。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>手で計算する</translation>
    </message>
    <message>
        <source>On paper: three rows are at 1, 2 and 6, and a component&apos;s responsibilities for them are 0.9, 0.8 and 0.1. What is its new mean? Give two decimals.</source>
        <translation>紙の上で。3つの行が 1、2、6 にあり、ある成分の負担率はそれぞれ 0.9、0.8、0.1 です。新しい平均はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>On the boundary the two sides are equal. Class 1 is Sound.</source>
        <translation>識別境界の上では両辺が等しくなります。クラス 1 が正常です。</translation>
    </message>
    <message>
        <source>On the plot, drag the large marker at the centre of **Brass** to the left, until its mean weight is below 4.6 g. Watch the covariance, and the accuracy in **Metrics**.</source>
        <translation>図で**黄銅貨**の中心の大きな印を左へドラッグし、重さの平均を 4.6 g 未満にしてください。共分散行列と、**評価指標**の正解率に注目しましょう。</translation>
    </message>
    <message>
        <source>On the way from an ellipse to a hyperbola you passed a special case.</source>
        <translation>楕円から双曲線へ変わる途中で、特別な場合を通り過ぎました。</translation>
    </message>
    <message>
        <source>One Gaussian for each class</source>
        <translation>各クラスに正規分布が1つ</translation>
    </message>
    <message>
        <source>One bell is not enough</source>
        <translation>山1つでは足りない</translation>
    </message>
    <message>
        <source>One cell at a time</source>
        <translation>セルごとに変わる</translation>
    </message>
    <message>
        <source>One cell short, so the last was taken as missing: line {lines}.</source>
        <translation>セルが 1 個足りないため、最後のセルを欠損値としました: {lines} 行目。</translation>
    </message>
    <message>
        <source>One feature gives every class the same subspace, so the classes all tie.</source>
        <translation>特徴量が1個では、どのクラスも同じ部分空間になるため、すべて同点になります。</translation>
    </message>
    <message>
        <source>One inside the other</source>
        <translation>入れ子の2クラス</translation>
    </message>
    <message>
        <source>One measurement, two classes, and a decision to make. You will turn densities into posteriors, and see how rarity, the cost of a mistake, and the freedom to say &quot;I don&apos;t know&quot; each move the decision.</source>
        <translation>1つの測定値から、2つのクラスのどちらかを判断します。密度から事後確率を求め、まれさ、誤りの損失、「分からない」と答える自由が、それぞれ判断をどう動かすかを見ていきます。</translation>
    </message>
    <message>
        <source>One mixed cloud</source>
        <translation>混ざり合った1つの雲</translation>
    </message>
    <message>
        <source>One more unit of a feature multiplies the odds by its odds ratio, with the rest fixed.</source>
        <translation>ほかを固定して特徴量を 1 単位増やすと、オッズにオッズ比が掛かります。</translation>
    </message>
    <message>
        <source>One of these classes is never chosen, so there is no boundary between them.</source>
        <translation>一方のクラスが選ばれることはないため、この2クラスの間に識別境界はありません。</translation>
    </message>
    <message>
        <source>One row lies too far from its class for chance</source>
        <translation>偶然では説明できないほどクラスから離れた行が1つあります</translation>
    </message>
    <message>
        <source>One says much the same as the other.</source>
        <translation>一方がもう一方とほぼ同じことを表しているから。</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>1 ステップ戻る</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>1 ステップ進む</translation>
    </message>
    <message>
        <source>One update</source>
        <translation>1回の更新</translation>
    </message>
    <message>
        <source>Only a generated Gaussian class can have components.</source>
        <translation>成分を持てるのは、正規分布から生成したクラスだけです。</translation>
    </message>
    <message>
        <source>Only a little lower than now</source>
        <translation>今より少し低いだけ</translation>
    </message>
    <message>
        <source>Only a support vector machine has them.</source>
        <translation>サポートベクトルマシンでのみ表示できます。</translation>
    </message>
    <message>
        <source>Only generated classes have a known truth.</source>
        <translation>真の分布が分かるのは、生成したクラスだけです。</translation>
    </message>
    <message>
        <source>Only generated classes have a true boundary.</source>
        <translation>真の識別境界があるのは、生成したクラスだけです。</translation>
    </message>
    <message>
        <source>Only k-fold validation can be repeated.</source>
        <translation>繰り返せるのはk分割交差検証だけです。</translation>
    </message>
    <message>
        <source>Only logistic regression has odds ratios. Choose it as the model.</source>
        <translation>オッズ比があるのはロジスティック回帰だけです。モデルとして選んでください。</translation>
    </message>
    <message>
        <source>Only the Fisher plane is fitted to the labels.</source>
        <translation>ラベルに合わせて求めるのはフィッシャー平面だけです。</translation>
    </message>
    <message>
        <source>Only the Gaussian, linear and count models have a boundary with an equation.</source>
        <translation>識別境界を式で表せるのは、正規分布、線形、度数のモデルだけです。</translation>
    </message>
    <message>
        <source>Only the class “{name}” has complete rows. Values are missing in: {columns}. Leave such columns out, or fill missing values.</source>
        <translation>欠損のない行があるのはクラス「{name}」だけです。欠損のある列: {columns}。これらの列を外すか、欠損値を補完してください。</translation>
    </message>
    <message>
        <source>Only the decision tree has a diagram. Choose it as the model.</source>
        <translation>図を表示できるのは決定木だけです。モデルに決定木を選んでください。</translation>
    </message>
    <message>
        <source>Only the first rows are listed. Sorting, Copy and Export take them all.</source>
        <translation>先頭の行だけを表示しています。並べ替え、コピー、エクスポートはすべての行が対象です。</translation>
    </message>
    <message>
        <source>Only the first {shown} of {width} features are shown.</source>
        <translation>{width} 個の特徴量のうち、最初の {shown} 個だけを示します。</translation>
    </message>
    <message>
        <source>Only whole counts are decided.</source>
        <translation>識別するのは整数の度数だけです。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open Samples</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Open Samples…</source>
        <translation>サンプルを開く…</translation>
    </message>
    <message>
        <source>Open a Lab</source>
        <translation>演習を開く</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open by &amp;Double Click…</source>
        <translation>ダブルクリックで開く(&amp;D)…</translation>
    </message>
    <message>
        <source>Open by Double Click</source>
        <translation>ダブルクリックで開く</translation>
    </message>
    <message>
        <source>Open some samples first.</source>
        <translation>先にサンプルを開いてください。</translation>
    </message>
    <message>
        <source>Open symbols are misclassified rows.</source>
        <translation>白抜きの記号は誤識別された行。</translation>
    </message>
    <message>
        <source>Open the lab as a student</source>
        <translation>学生として演習を開きます</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Opening {name}</source>
        <translation>{name} を読み込み中</translation>
    </message>
    <message>
        <source>Or perhaps</source>
        <translation>ほかの候補</translation>
    </message>
    <message>
        <source>Other classes ({names}) were left out.</source>
        <translation>その他のクラス（{names}）は解析から除いた。</translation>
    </message>
    <message>
        <source>Other models</source>
        <translation>その他のモデル</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>満点</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>外れ値</translation>
    </message>
    <message>
        <source>Outlying rows</source>
        <translation>外れ値の行</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>Outside the range of a preparation step, in: {columns}.</source>
        <translation>前処理の定義域の外の値がある列: {columns}。</translation>
    </message>
    <message>
        <source>Outside: for every class, the Mahalanobis distance is beyond both the 99.9% prediction limit and the farthest training row. The posteriors of such a row are an extrapolation.</source>
        <translation>範囲外: どのクラスについても、マハラノビス距離が 99.9% 予測限界と最も遠い学習サンプルの両方を超えています。その行の事後確率は外挿です。</translation>
    </message>
    <message>
        <source>Over 75%</source>
        <translation>75% 超</translation>
    </message>
    <message>
        <source>Over {count} repeats</source>
        <translation>{count} 回の繰り返し</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Overfitting: LDA against QDA as n shrinks</source>
        <translation>過学習: n が減るときの LDA と QDA</translation>
    </message>
    <message>
        <source>Overfitting: with narrow bumps, each row supports only itself. Look at the held-out accuracy, check the features&apos; units, and try a smaller $\gamma$.</source>
        <translation>過学習です。小山が細いと、各行は自分自身しか支えません。検証データの正解率を見て、特徴量の単位を確かめ、もっと小さい $\gamma$ を試します。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重なり</translation>
    </message>
    <message>
        <source>P is the class&apos;s prior</source>
        <translation>P はクラスの事前確率</translation>
    </message>
    <message>
        <source>P is the posterior probability. The rows least likely in their own class come first.</source>
        <translation>P は事後確率です。実際のクラスの事後確率が低い順に並べています。</translation>
    </message>
    <message>
        <source>P of the positive class. The other classes share the rest in their present proportions.</source>
        <translation>陽性クラスの P です。残りは、ほかのクラスが現在の比で分け合います。</translation>
    </message>
    <message>
        <source>P(actual)</source>
        <translation>P(実際)</translation>
    </message>
    <message>
        <source>P(k | x) = P(k) p(x | k) / Σ P(j) p(x | j): {rows}</source>
        <translation>P(k | x) = P(k) p(x | k) / Σ P(j) p(x | j): {rows}</translation>
    </message>
    <message>
        <source>P(k | x) from the counts of this cell and the priors, with no model</source>
        <translation>モデルを使わず、このセルの度数と事前確率から求めた P(k | x)</translation>
    </message>
    <message>
        <source>P(k | x) from the true distributions of the classes, and the priors</source>
        <translation>クラスの真の分布と事前確率から求めた P(k | x)</translation>
    </message>
    <message>
        <source>P(k | x) under the fitted model, which is estimated from the sample</source>
        <translation>学習したモデルでの P(k | x)。サンプルから推定した値です</translation>
    </message>
    <message>
        <source>P(k | x): the class&apos;s score as a share of all the classes&apos; scores</source>
        <translation>P(k | x): 全クラスのスコアの合計に対する、このクラスのスコアの割合</translation>
    </message>
    <message>
        <source>P(predicted)</source>
        <translation>P(予測)</translation>
    </message>
    <message>
        <source>P: by default the class&apos;s share of the rows, n / N. Type one, and the others share the rest.</source>
        <translation>P: 既定ではクラスのサンプルの割合 n / N です。入力すると、残りをほかのクラスで分け合います。</translation>
    </message>
    <message>
        <source>PC1 spans over a thousand units. Scroll through the table: which feature could do that?</source>
        <translation>PC1 の範囲は 1,000 を超えます。表をスクロールして、そうなりうる特徴量を探しましょう。</translation>
    </message>
    <message>
        <source>PC1′ is the first principal axis of what LD1 leaves.</source>
        <translation>PC1′はLD1を除いた残りの第1主成分。</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA also picks a direction: the one along which all the points together vary most. It is often used to reduce data before classifying.</source>
        <translation>PCA も方向を1つ選びます。すべての点を合わせたときに、ばらつきが最大になる方向です。識別の前の次元削減によく使われます。</translation>
    </message>
    <message>
        <source>PCA mixes the features, to find the plane in which the wines vary most.</source>
        <translation>PCA は特徴量を混ぜ合わせて、ワインのばらつきが最大になる平面を見つけます。</translation>
    </message>
    <message>
        <source>PCA plane</source>
        <translation>主成分平面</translation>
    </message>
    <message>
        <source>PCA&apos;s plane</source>
        <translation>主成分平面</translation>
    </message>
    <message>
        <source>PCA, PLS, dimensionality reduction</source>
        <translation>PCA, PLS, 主成分分析, 次元削減, 次元圧縮</translation>
    </message>
    <message>
        <source>PDF, for print</source>
        <translation>PDF（印刷用）</translation>
    </message>
    <message>
        <source>PLS</source>
        <translation>PLS</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>陽性的中率</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Page of a thousand rows</source>
        <translation>ページ（1000 行ごと）</translation>
    </message>
    <message>
        <source>Paint Points</source>
        <translation>点を描く</translation>
    </message>
    <message>
        <source>Paint points</source>
        <translation>点の描画</translation>
    </message>
    <message>
        <source>Paint points here with the brush</source>
        <translation>ここにブラシで点を描きます</translation>
    </message>
    <message>
        <source>Paint the first rows on a plot of the features, such as Raw.</source>
        <translation>最初のサンプルは、「元データ」など特徴量の図に描いてください。</translation>
    </message>
    <message>
        <source>Pairs won</source>
        <translation>勝った対の数</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Panel size</source>
        <translation>特徴量の数</translation>
    </message>
    <message>
        <source>Panels in This &amp;Workspace</source>
        <translation>このワークスペースのパネル(&amp;W)</translation>
    </message>
    <message>
        <source>Parallel cigars</source>
        <translation>平行な葉巻形</translation>
    </message>
    <message>
        <source>Parallel lines</source>
        <translation>平行な2直線</translation>
    </message>
    <message>
        <source>Partial F</source>
        <translation>偏 F</translation>
    </message>
    <message>
        <source>Partial least squares</source>
        <translation>部分最小二乗法（PLS）</translation>
    </message>
    <message>
        <source>Parzen windows</source>
        <translation>パルツェン密度推定</translation>
    </message>
    <message>
        <source>Paste Table</source>
        <translation>表を貼り付け</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Patients of classes A and B each have 200 gene levels. All are random numbers, drawn without regard to the class. **Features** ranks the genes, and some look good.

A useless gene has a chance of 0.01 of getting a **p** below 0.01.</source>
        <translation>クラス A と B の患者それぞれに、200 個の遺伝子の発現量があります。すべてクラスと無関係に作った乱数です。**特徴量**で遺伝子を順位づけすると、よさそうなものがいくつかあります。

役に立たない遺伝子でも、確率 0.01 で **p** が 0.01 を下回ります。</translation>
    </message>
    <message>
        <source>Pay for each Gaussian</source>
        <translation>成分には代金がかかる</translation>
    </message>
    <message>
        <source>Penalty {amount:g}</source>
        <translation>ペナルティ {amount:g}</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>罰則 λ</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>パーセプトロン</translation>
    </message>
    <message>
        <source>Performance was estimated by {method}.</source>
        <translation>識別性能は{method}により推定した。</translation>
    </message>
    <message>
        <source>Performance was estimated on a separate test set ({name}; n = {count:,}).</source>
        <translation>識別性能は、別に用意したテストデータ（{name}、n = {count:,}）で推定した。</translation>
    </message>
    <message>
        <source>Performance was estimated on a stratified random hold-out of {share:.0%} (n = {count:,}), and the other {rest:,} samples trained the model.</source>
        <translation>層化無作為抽出した{share:.0%}（n = {count:,}）を検証データとして識別性能を推定し、残りの{rest:,}サンプルを学習に用いた。</translation>
    </message>
    <message>
        <source>Performance was measured on the training samples themselves, so it is optimistic.</source>
        <translation>識別性能は学習データそのもので測ったため、楽観的な値である。</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>アクセスが許可されていません</translation>
    </message>
    <message>
        <source>Permutation test</source>
        <translation>並べ替え検定</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pixels vary together, so a picture is close to the mean picture plus a weighted sum of a few **eigenvectors**, the principal components. Raise **Components m** until you can read the digits.</source>
        <translation>画素は連動して変わるので、画像は、平均の画像に少数の**固有ベクトル**（主成分）の重み付き和を足したものに近くなります。数字が読めるまで**成分数 m** を増やしましょう。</translation>
    </message>
    <message>
        <source>Plain distance after whitening within classes *is* the Mahalanobis distance. With equal priors, LDA is nothing more than this whitening followed by the nearest mean.</source>
        <translation>クラス内で白色化した後の普通の距離は、マハラノビス距離*そのもの*です。事前確率が等しければ、LDA はこの白色化に続けて最近傍平均を使うことにほかなりません。</translation>
    </message>
    <message>
        <source>Plain distance in this space is the distance that LDA uses.</source>
        <translation>この空間での普通の距離は、LDA が使う距離そのものだから。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Play each step&apos;s solution, for several student IDs</source>
        <translation>複数の学籍番号で、各ステップの解答を実行します</translation>
    </message>
    <message>
        <source>Play or stop</source>
        <translation>再生 / 停止</translation>
    </message>
    <message>
        <source>Play the training to its end, and watch the curve. What can you conclude when it levels off?</source>
        <translation>学習を最後まで再生して、曲線を見てください。曲線が平らになったとき、何が言えますか。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>ポアソン分布</translation>
    </message>
    <message>
        <source>Polygons are convex hulls.</source>
        <translation>多角形は凸包。</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Pooled covariance</source>
        <translation>共通の共分散行列</translation>
    </message>
    <message>
        <source>Pooled covariances divide by N − K, or by N.</source>
        <translation>共通の共分散行列は N − K または N で割ります。</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>共通化</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>陽性クラス</translation>
    </message>
    <message>
        <source>Positive class: {name}</source>
        <translation>陽性クラス：{name}</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>事後確率</translation>
    </message>
    <message>
        <source>Posterior of {0} at a point</source>
        <translation>ある点での{0}の事後確率</translation>
    </message>
    <message>
        <source>Posterior of {name}</source>
        <translation>{name} の事後確率</translation>
    </message>
    <message>
        <source>Posteriors can be trusted where the points lie near the diagonal.</source>
        <translation>点が対角線に近いところでは、事後確率を信頼できます。</translation>
    </message>
    <message>
        <source>Pre&amp;view and Reading Options…</source>
        <translation>プレビューと読み込み設定(&amp;V)…</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率(精度)</translation>
    </message>
    <message>
        <source>Precision at the priors</source>
        <translation>事前確率での適合率</translation>
    </message>
    <message>
        <source>Precision of {0}</source>
        <translation>{0}の適合率</translation>
    </message>
    <message>
        <source>Precision-recall curve</source>
        <translation>適合率-再現率曲線</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Predict first</source>
        <translation>まず予想</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>予測クラス</translation>
    </message>
    <message>
        <source>Predicted classes</source>
        <translation>予測されたクラス</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>予測中</translation>
    </message>
    <message>
        <source>Prediction {number}</source>
        <translation>予想 {number}</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測結果</translation>
    </message>
    <message>
        <source>Predictions by models that did not see the row, or by the model fitted to the training rows</source>
        <translation>その行を学習に使わなかったモデルの予測か、学習データ全体によるモデルの予測か</translation>
    </message>
    <message>
        <source>Predictions for these rows</source>
        <translation>このデータの予測結果</translation>
    </message>
    <message>
        <source>Predictions: {rows}</source>
        <translation>予測: {rows}</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>前処理</translation>
    </message>
    <message>
        <source>Prepare, select or reduce the features. Every fold learns the steps again.</source>
        <translation>特徴量の前処理、選択、次元削減を行います。ステップは分割ごとに学習し直します。</translation>
    </message>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>プレゼンテーションモード(&amp;M)</translation>
    </message>
    <message>
        <source>Press **Principal Axis**, and look at the histograms. Why does PCA choose this direction?</source>
        <translation>**主軸**を押して、ヒストグラムを見てください。PCA はなぜこの方向を選ぶのでしょうか。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Preview of {name}</source>
        <translation>{name} のプレビュー</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>プレビュー…</translation>
    </message>
    <message>
        <source>Principal Axis</source>
        <translation>主軸</translation>
    </message>
    <message>
        <source>Principal axis (line: cumulative)</source>
        <translation>主軸（線は累積寄与率）</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Print the caption in the figure. Edited data is always named as such.</source>
        <translation>説明を図の中に入れます。データを編集した場合、その旨は常に入ります。</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>事前確率</translation>
    </message>
    <message>
        <source>Prior / share</source>
        <translation>事前確率 / 比率</translation>
    </message>
    <message>
        <source>Prior of the positive class</source>
        <translation>陽性クラスの事前確率</translation>
    </message>
    <message>
        <source>Prior of {0}</source>
        <translation>{0}の事前確率</translation>
    </message>
    <message>
        <source>Prior probabilities played no part in the decisions.</source>
        <translation>識別に事前確率は用いなかった。</translation>
    </message>
    <message>
        <source>Prior × density</source>
        <translation>事前確率 × 密度</translation>
    </message>
    <message>
        <source>Prior × probability</source>
        <translation>事前確率 × 確率</translation>
    </message>
    <message>
        <source>Priors</source>
        <translation>事前確率</translation>
    </message>
    <message>
        <source>Priors, losses and decisions</source>
        <translation>事前確率・損失・決定</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Project onto a line</source>
        <translation>直線に射影する</translation>
    </message>
    <message>
        <source>Projection length</source>
        <translation>射影の長さ</translation>
    </message>
    <message>
        <source>Projections</source>
        <translation>射影</translation>
    </message>
    <message>
        <source>Projects (.statpr) and labs (.statlab) open in this copy of StatPR by a double click.</source>
        <translation>プロジェクト（.statpr）と演習（.statlab）は、ダブルクリックするとこの StatPR で開きます。</translation>
    </message>
    <message>
        <source>Proline, which has by far the largest numbers</source>
        <translation>値が飛び抜けて大きいプロリン</translation>
    </message>
    <message>
        <source>Pull the classes apart until a line fits between them. What could cause another update after that?</source>
        <translation>間に直線が入るまでクラスを引き離します。そのあと、さらに更新が起こる理由はあるでしょうか。</translation>
    </message>
    <message>
        <source>Pumps</source>
        <translation>ポンプ</translation>
    </message>
    <message>
        <source>Pure noise</source>
        <translation>ただの雑音</translation>
    </message>
    <message>
        <source>Put the centre of B on the centre of A.</source>
        <translation>B の中心を A の中心に重ねます。</translation>
    </message>
    <message>
        <source>Put the test rows back among the others</source>
        <translation>テスト用の行を元の表に戻します</translation>
    </message>
    <message>
        <source>Put this step back as it started</source>
        <translation>このステップを最初の状態に戻す</translation>
    </message>
    <message>
        <source>Python &amp;Script…</source>
        <translation>Python スクリプト(&amp;S)…</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python スクリプト</translation>
    </message>
    <message>
        <source>Q-Q plots</source>
        <translation>Q-Q プロット</translation>
    </message>
    <message>
        <source>Q1 and Q3 are the quartiles. The SD divides by n − 1, and the skewness is m₃ / m₂^(3/2).</source>
        <translation>Q1 と Q3 は四分位数です。標準偏差の除数は n − 1、歪度は m₃ / m₂^(3/2) です。</translation>
    </message>
    <message>
        <source>QDA</source>
        <translation>QDA</translation>
    </message>
    <message>
        <source>QDA pays for its freedom: it estimates a covariance for each class, where LDA estimates one from all the points. A covariance matrix is symmetric.</source>
        <translation>QDA の自由度には代償があります。LDA がすべての点から共分散行列を1つ推定するのに対し、QDA はクラスごとに推定します。共分散行列は対称です。</translation>
    </message>
    <message>
        <source>QDA&apos;s assumption about the classes no longer holds.</source>
        <translation>クラスについての QDA の仮定が成り立たなくなった。</translation>
    </message>
    <message>
        <source>QDA&apos;s boundaries vary less from sample to sample.</source>
        <translation>QDA の識別境界のほうが、標本による変動が小さい。</translation>
    </message>
    <message>
        <source>QDA&apos;s true error here is about 30%. What will LDA&apos;s be?</source>
        <translation>ここでの QDA の真の誤り率は約 30% です。LDA ではどうなりますか。</translation>
    </message>
    <message>
        <source>Quadratic (QDA)</source>
        <translation>2次識別関数 (QDA)</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis (QDA) fits a covariance to each class, and can draw any conic. LDA fits one for both. The **True error** in **Metrics** is the fitted model&apos;s error on unlimited new points.</source>
        <translation>2次識別関数（QDA）はクラスごとに共分散行列を推定し、どんな二次曲線も描けます。LDA は共通のものを1つ推定します。**評価指標**の**真の誤り率**は、学習したモデルの、無限個の新しい点での誤り率です。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>R&apos;s MASS gives the same axis, but centres its scores by the priors, not by the rows.</source>
        <translation>R の MASS でも軸は同じですが、スコアの中心を行数ではなく事前確率で決めます。</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC曲線</translation>
    </message>
    <message>
        <source>ROC curve for the class {name}.</source>
        <translation>クラス{name}のROC曲線。</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC曲線</translation>
    </message>
    <message>
        <source>ROC curves of each class against the rest.</source>
        <translation>各クラス対その他のROC曲線。</translation>
    </message>
    <message>
        <source>Raise **Bins** in the **Model** panel above 150. What is the accuracy on the **Training rows**?</source>
        <translation>**モデル**パネルの**ビンの数**を 150 より大きくしてください。**学習データ**での正解率はいくつですか。</translation>
    </message>
    <message>
        <source>Raise **Bins** in the **Model** panel above 150. Why is the **Training accuracy** now so far above the **Held-out accuracy**?</source>
        <translation>**モデル**パネルの**ビンの数**を 150 より大きくしてください。**学習データの正解率**が**検証データの正解率**を大きく上回るのはなぜですか。</translation>
    </message>
    <message>
        <source>Raise **Trials** in the **Classes** panel until the Bayes error is just under 5%.</source>
        <translation>ベイズ誤り率が 5% を少し下回るまで、**クラス**パネルの**試行回数**を増やしてください。</translation>
    </message>
    <message>
        <source>Raise the mean of A by Day to 16, by dragging or typing, and watch its variance. A day with 26 calls is then how many *standard deviations* above the mean?</source>
        <translation>ドラッグか入力で A の「昼」の平均を 16 に増やし、分散を見てください。このとき、26 回の日は平均より*標準偏差*いくつ分多いですか。</translation>
    </message>
    <message>
        <source>Raise the mean of A by Day to 16, by dragging or typing. What is the *standard deviation* of that count?</source>
        <translation>ドラッグか入力で、A の「昼」の平均を 16 に上げてください。その回数の*標準偏差*はいくつですか。</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>ランダムフォレスト</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Rank among random projections</source>
        <translation>ランダムな射影の中の順位</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Rao&apos;s F for Λ, with df1 and df2. It is exact for up to two features or three classes.</source>
        <translation>Λ に対する Rao の F（自由度 df1、df2）。特徴量が2個以下、またはクラスが3個以下なら正確です。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>発生率</translation>
    </message>
    <message>
        <source>Rates are also given with each class weighted by its prior probability.</source>
        <translation>各クラスを事前確率で重みづけした指標もあわせて示した。</translation>
    </message>
    <message>
        <source>Rates of each class: {rows}</source>
        <translation>クラス別の指標: {rows}</translation>
    </message>
    <message>
        <source>Rates of one class</source>
        <translation>クラスごとの指標</translation>
    </message>
    <message>
        <source>Rates with their intervals, and the confusion matrix</source>
        <translation>各指標とその信頼区間、混同行列</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>元データ</translation>
    </message>
    <message>
        <source>Raw coefficients</source>
        <translation>判別係数</translation>
    </message>
    <message>
        <source>Raw x</source>
        <translation>元の x</translation>
    </message>
    <message>
        <source>Re&amp;label Rows As</source>
        <translation>行のラベルを変更(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;sample</source>
        <translation>再サンプリング(&amp;S)</translation>
    </message>
    <message>
        <source>Reach a Sensitivity of</source>
        <translation>目標の感度に合わせる</translation>
    </message>
    <message>
        <source>Read a covariance</source>
        <translation>共分散行列を読む</translation>
    </message>
    <message>
        <source>Read all the rows in this way</source>
        <translation>この設定ですべての行を読み込みます</translation>
    </message>
    <message>
        <source>Read as a code for a missing value: {codes}, in: {columns}.</source>
        <translation>{codes} を欠損値のコードとして読みました: {columns}。</translation>
    </message>
    <message>
        <source>Read the caption under the plot. For what share of the points does the colour agree with the full model?</source>
        <translation>図の下の説明を読んでください。色が全特徴量のモデルと一致する点の割合はいくつですか。</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読み取り専用の場所です</translation>
    </message>
    <message>
        <source>Reading {program} files needs the Python package {library}, which is not installed. Install it, or save the table as CSV.</source>
        <translation>{program} のファイルを読むには Python パッケージ {library} が必要ですが、インストールされていません。インストールするか、表を CSV として保存してください。</translation>
    </message>
    <message>
        <source>Real samples are often expensive. Suppose that we can afford only 12 of each class.</source>
        <translation>実際のサンプルは、しばしば高価です。各クラス 12 個しか用意できないとします。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率(検出率)</translation>
    </message>
    <message>
        <source>Recall of {0}</source>
        <translation>{0}の再現率</translation>
    </message>
    <message>
        <source>Recolour class</source>
        <translation>クラスの色の変更</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>再構成</translation>
    </message>
    <message>
        <source>Record Prediction</source>
        <translation>予想を記録</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>記録しました</translation>
    </message>
    <message>
        <source>Recorded. Compare it with this:</source>
        <translation>記録しました。次と比べてみましょう:</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>次元削減</translation>
    </message>
    <message>
        <source>Reduce the features by partial least squares, which gives VIP and loadings.</source>
        <translation>部分的最小二乗法（PLS）で次元削減します。VIP と負荷量が得られます。</translation>
    </message>
    <message>
        <source>Refit the model on this plane</source>
        <translation>この平面でモデルを学習し直す</translation>
    </message>
    <message>
        <source>Refitted on this plane. The colour agrees with the full model for {share} of the points.</source>
        <translation>この平面で再学習。{share} の点で、色が全特徴量のモデルと一致します。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>識別領域</translation>
    </message>
    <message>
        <source>Regularized (RDA)</source>
        <translation>正則化判別分析 (RDA)</translation>
    </message>
    <message>
        <source>Reject below</source>
        <translation>リジェクトしきい値</translation>
    </message>
    <message>
        <source>Reject threshold</source>
        <translation>リジェクトのしきい値</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>リジェクト</translation>
    </message>
    <message>
        <source>Rejected {count:,} of {total:,} rows.
Accuracy on the rest: {accuracy}</source>
        <translation>{total:,} 個中 {count:,} 個をリジェクト
残りの正解率: {accuracy}</translation>
    </message>
    <message>
        <source>Rejected: no class is probable enough.</source>
        <translation>リジェクト: 事後確率が十分に高いクラスがありません。</translation>
    </message>
    <message>
        <source>Rejection</source>
        <translation>リジェクトしきい値</translation>
    </message>
    <message>
        <source>Relabel As</source>
        <translation>ラベルを変更</translation>
    </message>
    <message>
        <source>Relabel rows</source>
        <translation>ラベルの変更</translation>
    </message>
    <message>
        <source>Relabel, exclude, include or delete the selected rows</source>
        <translation>選択した行のラベル変更、除外、除外の解除、削除</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Remember how the numbers were made. Could any rule do better, or worse, than a coin?</source>
        <translation>数値の作り方を思い出してください。コイン投げよりよい規則や悪い規則がありえるでしょうか。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove Probe</source>
        <translation>注目点を消す</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>ステップの削除</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>クラスの削除</translation>
    </message>
    <message>
        <source>Remove component</source>
        <translation>成分の削除</translation>
    </message>
    <message>
        <source>Remove procedure</source>
        <translation>手順の削除</translation>
    </message>
    <message>
        <source>Remove test file</source>
        <translation>テストファイルの解除</translation>
    </message>
    <message>
        <source>Remove the current class</source>
        <translation>選択中のクラスを削除</translation>
    </message>
    <message>
        <source>Remove the test file</source>
        <translation>テストファイルを外す</translation>
    </message>
    <message>
        <source>Remove this component</source>
        <translation>この成分を削除</translation>
    </message>
    <message>
        <source>Remove this goal</source>
        <translation>この目標を削除</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>このステップを削除</translation>
    </message>
    <message>
        <source>Remove “{name}” from the lab?</source>
        <translation>「{name}」を演習から削除しますか？</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>除去</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>クラス名の変更</translation>
    </message>
    <message>
        <source>Repeated column names were numbered: {columns}.</source>
        <translation>重複する列名に番号を付けました: {columns}。</translation>
    </message>
    <message>
        <source>Repeated k-fold</source>
        <translation>繰り返しk分割</translation>
    </message>
    <message>
        <source>Repeated scans</source>
        <translation>繰り返し測定</translation>
    </message>
    <message>
        <source>Repeating the validation</source>
        <translation>検証を繰り返し中</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Replace the features by a few components: principal ones (PCA), or those that go with the classes (PLS).</source>
        <translation>特徴量を少数の成分に置き換えます。主成分（PCA）か、クラスと関連の強い成分（PLS）です。</translation>
    </message>
    <message>
        <source>Replicates, as marked by “{column}”, were grouped ({count:,} groups).</source>
        <translation>「{column}」から繰り返し測定とわかるサンプルは、同じグループにまとめた（{count:,}グループ）。</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>再サンプリング</translation>
    </message>
    <message>
        <source>Rescue the neighbours</source>
        <translation>kNN を立て直す</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset &amp;Data</source>
        <translation>データをリセット(&amp;D)</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Reset Losses</source>
        <translation>損失をリセット</translation>
    </message>
    <message>
        <source>Reset data</source>
        <translation>データのリセット</translation>
    </message>
    <message>
        <source>Reshape **Silver** so that its heavier coins are clearly *narrower*: a correlation below −0.5.</source>
        <translation>**銀貨**を変形して、重いものほど直径がはっきり*小さく*なるようにしてください。目標は相関係数 −0.5 未満です。</translation>
    </message>
    <message>
        <source>Reshape class</source>
        <translation>クラスの変形</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解像度</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>既定に戻す</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Right, for half a mark</source>
        <translation>正解（½ 点）</translation>
    </message>
    <message>
        <source>Right, so that fewer pumps are called Faulty</source>
        <translation>右へ動き、故障と判断するポンプが減る</translation>
    </message>
    <message>
        <source>Right-click to copy.</source>
        <translation>右クリックでコピーできます。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Room for handwriting</source>
        <translation>筆跡のための余地</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Round every class</source>
        <translation>全クラスを丸くする</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row name</source>
        <translation>行の名前</translation>
    </message>
    <message>
        <source>Row names</source>
        <translation>行名</translation>
    </message>
    <message>
        <source>Row shares</source>
        <translation>行内の割合</translation>
    </message>
    <message>
        <source>Row shares need rows whose sum is above zero, and some rows&apos; is not.</source>
        <translation>行内の割合には合計が正の行が必要ですが、そうでない行があります。</translation>
    </message>
    <message>
        <source>Row {row} of X has a level of “{column}” that no training row has. Its levels are: {levels}.</source>
        <translation>X の {row} 行目の「{column}」は、学習データにない水準です。水準は次のとおりです: {levels}。</translation>
    </message>
    <message>
        <source>Row {row} of X has a missing, infinite or huge value.</source>
        <translation>X の {row} 行目に欠損値、無限大、または大きすぎる値があります。</translation>
    </message>
    <message>
        <source>Row {row} · {name}</source>
        <translation>{row} 行目 · {name}</translation>
    </message>
    <message>
        <source>Row {row}, of class “{name}”</source>
        <translation>{row} 行目、クラス「{name}」</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Rows actual, columns predicted</source>
        <translation>行が正解、列が予測</translation>
    </message>
    <message>
        <source>Rows are named where there is room.</source>
        <translation>行名は余白のある箇所にのみ示す。</translation>
    </message>
    <message>
        <source>Rows are still wrong after the {count:,} updates on show.</source>
        <translation>表示している {count:,} 回の更新のあとも、誤る行が残っています。</translation>
    </message>
    <message>
        <source>Rows at equal distance share a vote. In version 1, the first row or class took a tie.</source>
        <translation>距離が等しい行は票を分け合います。バージョン 1 では、同点のときは先の行またはクラスが選ばれました。</translation>
    </message>
    <message>
        <source>Rows at one level are drawn apart, so that all can be seen. The level&apos;s own place decides.</source>
        <translation>同じ水準の行は、すべて見えるように少しずらして描いています。判定は水準そのものの位置で決まります。</translation>
    </message>
    <message>
        <source>Rows by class</source>
        <translation>クラスごとの行</translation>
    </message>
    <message>
        <source>Rows classified wrongly, of the rows that were decided</source>
        <translation>識別した行のうち、誤って識別した行の数</translation>
    </message>
    <message>
        <source>Rows excluded by hand: {count:,}.</source>
        <translation>{count:,} 行を手動で除外しています。</translation>
    </message>
    <message>
        <source>Rows excluded: {count:,}</source>
        <translation>除外した行: {count:,}</translation>
    </message>
    <message>
        <source>Rows in a leaf</source>
        <translation>葉の最小行数</translation>
    </message>
    <message>
        <source>Rows in the bin</source>
        <translation>ビン内の数</translation>
    </message>
    <message>
        <source>Rows in the leaf</source>
        <translation>葉の中の行数</translation>
    </message>
    <message>
        <source>Rows in the window</source>
        <translation>窓内の数</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {count:,}. Gaps: {columns}.</source>
        <translation>欠損値があるため除外した行: {count:,}。欠損のある列: {columns}。</translation>
    </message>
    <message>
        <source>Rows marked by {column}</source>
        <translation>{column} が示す行</translation>
    </message>
    <message>
        <source>Rows n</source>
        <translation>サンプル数 n</translation>
    </message>
    <message>
        <source>Rows of the class</source>
        <translation>クラスのサンプル数</translation>
    </message>
    <message>
        <source>Rows of the test file cannot be left out. Select training rows only.</source>
        <translation>テストファイルの行は除外できません。学習データの行だけを選択してください。</translation>
    </message>
    <message>
        <source>Rows of {0} decided as {1}</source>
        <translation>{0}を{1}と識別した数</translation>
    </message>
    <message>
        <source>Rows of {actual} decided as {predicted}</source>
        <translation>{actual}を{predicted}と識別した数</translation>
    </message>
    <message>
        <source>Rows that copy another, and are held out with it: {count:,}.</source>
        <translation>他の行の複製で、元の行と一緒に取り分ける行: {count:,} 行。</translation>
    </message>
    <message>
        <source>Rows that lie close together share a class.</source>
        <translation>近くにある行どうしは同じクラスです。</translation>
    </message>
    <message>
        <source>Rows that “{column}” marks as replicates are held out together: {count:,} groups.</source>
        <translation>「{column}」から繰り返し測定とわかる行は一緒に取り分けます（{count:,} グループ）。</translation>
    </message>
    <message>
        <source>Rows with the same value in this column, such as the scans of one specimen, are held out together. So are rows that were entered more than once, unless you choose (none).</source>
        <translation>この列の値が同じ行（同じ検体の繰り返し測定など）は、まとめて検証に回します。（なし）を選ばない限り、重複して入力された行も同様です。</translation>
    </message>
    <message>
        <source>Rows with the same “{column}” are held out together: {count:,} groups.</source>
        <translation>「{column}」が同じ行は一緒に取り分けます（{count:,} グループ）。</translation>
    </message>
    <message>
        <source>Rows wrong</source>
        <translation>誤った行の数</translation>
    </message>
    <message>
        <source>Rows: {count:,}.</source>
        <translation>行数: {count:,}。</translation>
    </message>
    <message>
        <source>Rows: {shown:,} of {count:,}</source>
        <translation>{count:,} 行中 {shown:,} 行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>SE: from the inverse of the likelihood&apos;s curvature</source>
        <translation>SE: 尤度の曲率の逆行列から求めます</translation>
    </message>
    <message>
        <source>SVG, for editing</source>
        <translation>SVG（編集用）</translation>
    </message>
    <message>
        <source>Sample variances and covariances used the divisor n − 1 (N − K if pooled).</source>
        <translation>分散と共分散の除数はn − 1（クラス間で共通の場合はN − K）とした。</translation>
    </message>
    <message>
        <source>Sample variances and covariances used the divisor n.</source>
        <translation>分散と共分散の除数はnとした。</translation>
    </message>
    <message>
        <source>Samples are</source>
        <translation>サンプルの並び</translation>
    </message>
    <message>
        <source>Samples with a missing value (n = {count:,}) were left out.</source>
        <translation>欠損値のあるサンプル（n = {count:,}）は解析から除いた。</translation>
    </message>
    <message>
        <source>Samples with the same “{column}” ({count:,} groups) were always held out together.</source>
        <translation>「{column}」が同じサンプル（{count:,}グループ）は、学習データと検証データに分かれないようにした。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Answer Sheet</source>
        <translation>答案の保存</translation>
    </message>
    <message>
        <source>Save Answer Sheet…</source>
        <translation>答案を保存…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>別名で保存…</translation>
    </message>
    <message>
        <source>Save Lab</source>
        <translation>演習の保存</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>プロジェクトとして保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Table</source>
        <translation>表の保存</translation>
    </message>
    <message>
        <source>Save every point of the curves, with its threshold.</source>
        <translation>曲線のすべての点を、しきい値とともに保存します。</translation>
    </message>
    <message>
        <source>Save the &amp;Practice Workbook…</source>
        <translation>練習用ブックを保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the Practice Workbook</source>
        <translation>練習用ブックを保存</translation>
    </message>
    <message>
        <source>Saved as {path}. Give this file to your teacher.</source>
        <translation>{path} に保存しました。このファイルを先生に提出してください。</translation>
    </message>
    <message>
        <source>Saved: {names}</source>
        <translation>保存しました: {names}</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Say Flu only when both symptoms are there. The mistakes are $50 + 40 + 50 + 80 = 220$, or 22%. This is the **Bayes error**. No cleverer classifier can lower it, though another symptom might.</source>
        <translation>両方の症状があるときだけインフルエンザとします。誤りは $50 + 40 + 50 + 80 = 220$ 人、つまり 22% です。これが**ベイズ誤り率**です。どんなに賢い識別器でもこれより下げられません。ただし、症状を追加すれば下がることはあります。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大縮小</translation>
    </message>
    <message>
        <source>Scale first</source>
        <translation>先に標準化</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Scores on the canonical axes, each with its share of the between-class variance.</source>
        <translation>正準軸上の得点。括弧内はクラス間分散に対する各軸の寄与率。</translation>
    </message>
    <message>
        <source>Scoring rows</source>
        <translation>各行を識別中</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>スクリープロット</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>検診</translation>
    </message>
    <message>
        <source>Search Inside the Folds</source>
        <translation>分割内で探索する</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第2候補</translation>
    </message>
    <message>
        <source>See how the table was read; change its encoding, delimiter, header or roles</source>
        <translation>表の読み込み結果を確認し、文字コード、区切り文字、見出し、役割を変更します</translation>
    </message>
    <message>
        <source>See the variance</source>
        <translation>バリアンスを見る</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>特徴選択</translation>
    </message>
    <message>
        <source>Select &amp;All Rows</source>
        <translation>すべての行を選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Select Outliers</source>
        <translation>外れ値を選択</translation>
    </message>
    <message>
        <source>Select Stepwise</source>
        <translation>ステップワイズ法で選択</translation>
    </message>
    <message>
        <source>Select a row with a ★ first.</source>
        <translation>先に ★ の付いた行を選んでください。</translation>
    </message>
    <message>
        <source>Select by F as a step of the model. Each fold selects its own, so the held-out figure stays honest.</source>
        <translation>F による選択をモデルのステップにします。分割ごとに選び直すので、検証の値は楽観的になりません。</translation>
    </message>
    <message>
        <source>Select by F, and let each fold choose how many to keep.</source>
        <translation>F で選択し、残す個数は分割ごとに選びます。</translation>
    </message>
    <message>
        <source>Select by Lasso</source>
        <translation>投げ縄で選択</translation>
    </message>
    <message>
        <source>Select by Rectangle</source>
        <translation>矩形で選択</translation>
    </message>
    <message>
        <source>Select every outlier in the list</source>
        <translation>一覧にある外れ値をすべて選択します</translation>
    </message>
    <message>
        <source>Select inside the folds</source>
        <translation>分割の中で選ぶ</translation>
    </message>
    <message>
        <source>Select one column first.</source>
        <translation>先に列を1つ選択してください。</translation>
    </message>
    <message>
        <source>Select some rows first.</source>
        <translation>先に行を選択してください。</translation>
    </message>
    <message>
        <source>Select stepwise as a step of the model. Each fold makes its own search.</source>
        <translation>ステップワイズ法による選択をモデルのステップにします。分割ごとに探索します。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Selected features</source>
        <translation>選択した特徴量</translation>
    </message>
    <message>
        <source>Selected rows: {count:,}</source>
        <translation>選択中: {count:,} 行</translation>
    </message>
    <message>
        <source>Selected: {count:,}</source>
        <translation>選択: {count:,} 行</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>Set **Dimensions** to 50, and look at the mistakes. What has gone wrong?</source>
        <translation>**次元数**を 50 にして、誤りを見てください。何がいけなかったのですか。</translation>
    </message>
    <message>
        <source>Set **Neighbours k** to 1, and look at both accuracies. What would they be if the labels were first shuffled at random?</source>
        <translation>**近傍数 k** を 1 にして、2つの正解率を見てください。先にラベルをでたらめに並べ替えておくと、それぞれどうなるでしょうか。</translation>
    </message>
    <message>
        <source>Set **Neighbours k** to 1. Look at the training accuracy. What is the **Held out** accuracy?</source>
        <translation>**近傍数 k** を 1 にして、学習データの正解率を見てください。**検証**の正解率はいくつですか。</translation>
    </message>
    <message>
        <source>Set **Prior of the positive class** to 0.5, and watch the AUC above the left-hand curve. What explains what you see?</source>
        <translation>**陽性クラスの事前確率**を 0.5 にして、左の曲線の上にある AUC を見てください。この結果になるのはなぜですか。</translation>
    </message>
    <message>
        <source>Set the two bells equal and take logarithms. For two Gaussians with one variance, the boundary is at

$$x = \frac{\mu_1 + \mu_2}{2} + \frac{\sigma^2}{\mu_2 - \mu_1} \ln \frac{P_1}{P_2}$$</source>
        <translation>2つの山の高さが等しいとおいて、対数をとります。分散が等しい2つの正規分布では、識別境界は次の位置になります。

$$x = \frac{\mu_1 + \mu_2}{2} + \frac{\sigma^2}{\mu_2 - \mu_1} \ln \frac{P_1}{P_2}$$</translation>
    </message>
    <message>
        <source>Set up the data and the panels, then press Capture as a New Step. The lab file carries the data.</source>
        <translation>データとパネルを整えてから「新しいステップとして記録」を押します。データは演習ファイルに含まれます。</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Shade by posterior</source>
        <translation>事後確率で濃淡を付ける</translation>
    </message>
    <message>
        <source>Shapes and distances</source>
        <translation>形と距離</translation>
    </message>
    <message>
        <source>Shapes, shades and dashes tell the classes apart.</source>
        <translation>形、濃淡、線種でクラスを区別します。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>寄与率</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>残る割合</translation>
    </message>
    <message>
        <source>Share of J in the plane</source>
        <translation>平面に残る J の割合</translation>
    </message>
    <message>
        <source>Share of J kept</source>
        <translation>残る J の割合</translation>
    </message>
    <message>
        <source>Share of J on Fisher axis {0}</source>
        <translation>第{0}フィッシャー軸の J の割合</translation>
    </message>
    <message>
        <source>Share of class</source>
        <translation>混合比</translation>
    </message>
    <message>
        <source>Share of rows held out</source>
        <translation>検証に使うサンプルの割合</translation>
    </message>
    <message>
        <source>Share of rows rejected</source>
        <translation>リジェクト率</translation>
    </message>
    <message>
        <source>Share of support vectors</source>
        <translation>サポートベクトルの割合</translation>
    </message>
    <message>
        <source>Share of the class (%)</source>
        <translation>クラス内の割合 (%)</translation>
    </message>
    <message>
        <source>Share of the errors that are rows of {0}</source>
        <translation>誤りのうち{0}の行の割合</translation>
    </message>
    <message>
        <source>Share of variance on principal axis {0}</source>
        <translation>第{0}主成分の寄与率</translation>
    </message>
    <message>
        <source>Share one covariance</source>
        <translation>共分散行列を共通にする</translation>
    </message>
    <message>
        <source>Share that is right</source>
        <translation>正解の割合</translation>
    </message>
    <message>
        <source>Shared equally</source>
        <translation>均等に分ける</translation>
    </message>
    <message>
        <source>Shares of levels</source>
        <translation>水準の割合</translation>
    </message>
    <message>
        <source>Shares of the features&apos; variance: {shares}.</source>
        <translation>特徴量の分散に対する寄与率: {shares}。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Sheet of rows</source>
        <translation>一覧の番号</translation>
    </message>
    <message>
        <source>Should projects (.statpr) and labs (.statlab) open in this copy of StatPR by a double click? It changes only your own account, and this command undoes it.</source>
        <translation>プロジェクト（.statpr）と演習（.statlab）を、ダブルクリックでこの StatPR で開くようにしますか？変更されるのは自分のアカウントの設定だけで、このコマンドで元に戻せます。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show Answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Show on the plots</source>
        <translation>図に表示</translation>
    </message>
    <message>
        <source>Show the formula, the matrix and the resulting covariance</source>
        <translation>式、行列、変換後の共分散行列を表示</translation>
    </message>
    <message>
        <source>Show the two likeliest classes, with their posteriors, squared distances and typicality</source>
        <translation>第1候補と第2候補のクラスを、事後確率、距離の2乗、典型度とともに表示します</translation>
    </message>
    <message>
        <source>Showing the Working</source>
        <translation>計算過程の表示</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>収縮</translation>
    </message>
    <message>
        <source>Shrinkage {amount}</source>
        <translation>収縮 {amount}</translation>
    </message>
    <message>
        <source>Shuffled labels: p</source>
        <translation>ラベルのシャッフル: p</translation>
    </message>
    <message>
        <source>Shuffles</source>
        <translation>並べ替え回数</translation>
    </message>
    <message>
        <source>Shuffling the labels</source>
        <translation>ラベルを並べ替え中</translation>
    </message>
    <message>
        <source>Sick</source>
        <translation>病気</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>Significance was tested by repeating the whole procedure on {count:,} permutations of the labels that respected the groups.</source>
        <translation>有意性は、グループ構造を保ったままクラスラベルを{count:,}回並べ替え、そのつど手順全体をやり直して検定した。</translation>
    </message>
    <message>
        <source>Significance was tested by repeating the whole procedure on {count:,} permutations of the labels.</source>
        <translation>有意性は、クラスラベルを{count:,}回並べ替え、そのつど手順全体をやり直して検定した。</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀貨</translation>
    </message>
    <message>
        <source>Silver and Brass weigh the same on average, and only the diameter tells them apart. Copper and Brass have nearly the same diameter, and only the weight tells them apart. The machine needs both features.</source>
        <translation>銀貨と黄銅貨は重さの平均が同じで、直径でしか区別できません。銅貨と黄銅貨は直径がほぼ同じで、重さでしか区別できません。機械には両方の特徴量が必要です。</translation>
    </message>
    <message>
        <source>Singular covariance shrunk</source>
        <translation>特異な共分散を収縮</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>歪度</translation>
    </message>
    <message>
        <source>Skipped as remarks, totals or a repeated header: line {lines}.</source>
        <translation>注釈、合計、または見出しの繰り返しとして読み飛ばしました: {lines} 行目。</translation>
    </message>
    <message>
        <source>Skipped below the header, as units or remarks: line {lines}.</source>
        <translation>見出しの下の単位や注釈として読み飛ばしました: {lines} 行目。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑化</translation>
    </message>
    <message>
        <source>So the two buttons pick it by k-fold within the training rows.</source>
        <translation>そのため2つのボタンは、学習データ内のk分割交差検証で選びます。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Some classes come in several clumps, and nobody says which row is from which. You will fit a sum of Gaussians, do both steps of the EM algorithm by hand, and see how the number of Gaussians is chosen.</source>
        <translation>クラスがいくつかのかたまりからなり、どの行がどのかたまりのものか分からないことがあります。正規分布の和を当てはめ、EM アルゴリズムの2つのステップを手で計算し、混合数の選び方を学びます。</translation>
    </message>
    <message>
        <source>Some mistakes cost more</source>
        <translation>高くつく誤り</translation>
    </message>
    <message>
        <source>Some pixels at the edge are always blank, so 50 dimensions hold nearly everything. Most pictures now score 1 in several subspaces, and the tie goes to the first. A subspace tells classes apart by what it leaves *out*. To describe a class well is not the same as to discriminate.</source>
        <translation>端には常に空白の画素があるので、50 次元あればほとんど何でも表せます。大半の画像が複数の部分空間でスコア 1 になり、同点なら先頭のクラスが選ばれます。部分空間は、何を*含まない*かでクラスを見分けます。クラスをよく表すことと、よく識別することは別です。</translation>
    </message>
    <message>
        <source>Some test samples (n = {count:,}) shared their “{column}” with training samples.</source>
        <translation>テストデータの一部（n = {count:,}）は、学習データと「{column}」が共通であった。</translation>
    </message>
    <message>
        <source>Someone tries fifty values of $k$, and reports the lowest of the fifty held-out errors.</source>
        <translation>ある人が $k$ を50通り試し、50個の検証の誤り率のうち最小のものを報告しました。</translation>
    </message>
    <message>
        <source>Something always stands out</source>
        <translation>何かは必ず目立つ</translation>
    </message>
    <message>
        <source>Something that must hold in the student&apos;s window. Then capture a solution, under State.</source>
        <translation>学生のウィンドウで成り立つべき条件です。その後、「状態」で解答を記録します。</translation>
    </message>
    <message>
        <source>Somewhat worse, since neighbouring pixels are now apart.</source>
        <translation>隣の画素が離れるので、少し悪くなる。</translation>
    </message>
    <message>
        <source>Sort by Current Column</source>
        <translation>現在の列で並べ替え</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Sound pumps are nine times as common, so most pumps that vibrate at 6.5 are sound. Inspect it anyway if a missed fault costs over 9 / 3.8 = 2.4 times as much as a needless inspection.</source>
        <translation>正常なポンプは9倍多いので、振動が 6.5 のポンプも大半は正常です。見逃しの損失が無駄な点検の 9 / 3.8 = 2.4 倍を超えるなら、それでも点検します。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空間</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>Specificity of {0}</source>
        <translation>{0}の特異度</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>検体</translation>
    </message>
    <message>
        <source>Spectra and loadings</source>
        <translation>スペクトルと負荷量</translation>
    </message>
    <message>
        <source>Spellings of one class were merged: {pairs}.</source>
        <translation>同じクラスの表記ゆれをまとめました: {pairs}。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Spread of each class</source>
        <translation>各クラスのばらつき</translation>
    </message>
    <message>
        <source>Square each difference, and divide the weight&apos;s part by the sum. Give a share, such as 0.5 or 50%.</source>
        <translation>それぞれの差を2乗し、重さの分を合計で割ります。0.5 や 50% のように割合で答えてください。</translation>
    </message>
    <message>
        <source>Square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>Squared Mahalanobis distance</source>
        <translation>マハラノビス距離の2乗</translation>
    </message>
    <message>
        <source>Squash B until the boundary is a hyperbola.</source>
        <translation>識別境界が双曲線になるまで、B をつぶしてください。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>標準誤差</translation>
    </message>
    <message>
        <source>Standard normal quantile</source>
        <translation>標準正規分布の分位点</translation>
    </message>
    <message>
        <source>Standard normal variate</source>
        <translation>標準正規変量（SNV）</translation>
    </message>
    <message>
        <source>Standardize</source>
        <translation>標準化する</translation>
    </message>
    <message>
        <source>Standardize features whose units differ widely</source>
        <translation>単位が大きく異なる特徴量は標準化してください</translation>
    </message>
    <message>
        <source>Standardize, decorrelate, whiten</source>
        <translation>標準化、無相関化、白色化</translation>
    </message>
    <message>
        <source>Standardized</source>
        <translation>標準化</translation>
    </message>
    <message>
        <source>Standardized coefficients</source>
        <translation>標準化判別係数</translation>
    </message>
    <message>
        <source>Standardizing the two features</source>
        <translation>2つの特徴量を標準化する</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Start Again…</source>
        <translation>最初から…</translation>
    </message>
    <message>
        <source>Start a new drawing</source>
        <translation>消して、新しく描きます</translation>
    </message>
    <message>
        <source>Starve it</source>
        <translation>データを減らす</translation>
    </message>
    <message>
        <source>StatPR Manual</source>
        <translation>StatPR マニュアル</translation>
    </message>
    <message>
        <source>StatPR ended before “{name}” was saved. There is a copy from {when}.</source>
        <translation>「{name}」を保存する前に StatPR が終了しました。{when} 時点のコピーがあります。</translation>
    </message>
    <message>
        <source>StatPR met an error that it did not expect. Your work is still here, and can be saved.

{error}

The details are in {log}.</source>
        <translation>予期しないエラーが発生しました。作業内容は残っており、保存できます。

{error}

詳細は {log} にあります。</translation>
    </message>
    <message>
        <source>StatPR projects</source>
        <translation>StatPR プロジェクト</translation>
    </message>
    <message>
        <source>StatPR report: {name}</source>
        <translation>StatPR レポート: {name}</translation>
    </message>
    <message>
        <source>StatPR, a workbench for statistical pattern recognition. MIT licence.

Example data, under CC BY 4.0: iris by E. Anderson and R. A. Fisher; wine by M. Forina and others; breast cancer by W. H. Wolberg, W. N. Street and O. L. Mangasarian; handwritten digits by E. Alpaydin and C. Kaynak.</source>
        <translation>StatPR は統計的パターン認識のワークベンチです。MIT ライセンス。

例題のデータ（CC BY 4.0）: アヤメは E. Anderson と R. A. Fisher、ワインは M. Forina ほか、乳がんは W. H. Wolberg、W. N. Street、O. L. Mangasarian、手書き数字は E. Alpaydin と C. Kaynak によります。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>Std. z</source>
        <translation>標準化 z</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Step {number}</source>
        <translation>ステップ {number}</translation>
    </message>
    <message>
        <source>Step {number}: {fault}</source>
        <translation>ステップ {number}: {fault}</translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>ステップ {step} / {last}</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Steps answered as version 1 asked them</source>
        <translation>バージョン 1 の問いに答えたステップ</translation>
    </message>
    <message>
        <source>Steps: {steps}. Time: about {minutes} min.</source>
        <translation>{steps} ステップ、約 {minutes} 分です。</translation>
    </message>
    <message>
        <source>Stepwise</source>
        <translation>ステップワイズ</translation>
    </message>
    <message>
        <source>Stepwise history</source>
        <translation>ステップワイズ法の経過</translation>
    </message>
    <message>
        <source>Still a long ellipse</source>
        <translation>細長い楕円のまま</translation>
    </message>
    <message>
        <source>Stop keeping this procedure.</source>
        <translation>残した手順を削除します。</translation>
    </message>
    <message>
        <source>Straight boundaries can separate the classes.</source>
        <translation>まっすぐな境界でクラスを分離できます。</translation>
    </message>
    <message>
        <source>Stratified k-fold</source>
        <translation>層化k分割交差検証</translation>
    </message>
    <message>
        <source>Structure matrix</source>
        <translation>構造行列</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Student ID</source>
        <translation>学籍番号</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>部分集合</translation>
    </message>
    <message>
        <source>Subspace (CLAFIC)</source>
        <translation>部分空間法（CLAFIC）</translation>
    </message>
    <message>
        <source>Subtract one class&apos;s $\ln p(x)$ from the other&apos;s. What is left?</source>
        <translation>一方のクラスの $\ln p(x)$ から他方のものを引くと、何が残りますか。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Summer comes</source>
        <translation>夏が来たら</translation>
    </message>
    <message>
        <source>Sums of squares and products about each row&apos;s class mean, with no divisor.</source>
        <translation>各サンプルのクラス平均のまわりの平方和と積和で、割る前の値です。</translation>
    </message>
    <message>
        <source>Sums of squares and products of the class means, weighted by n, with no divisor.</source>
        <translation>n で重み付けしたクラス平均の平方和と積和で、割る前の値です。</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>サポートベクトルマシン</translation>
    </message>
    <message>
        <source>Support vectors</source>
        <translation>サポートベクトル</translation>
    </message>
    <message>
        <source>Support vectors and margins</source>
        <translation>サポートベクトルとマージン</translation>
    </message>
    <message>
        <source>Support vectors: {count:,}</source>
        <translation>サポートベクトル: {count:,}</translation>
    </message>
    <message>
        <source>Suppose that $w = (1.2, {-0.5})$. How wide is the street, from one side to the other? Give two decimals.</source>
        <translation>$w = (1.2, {-0.5})$ だとします。通りの端から端までの幅はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Suppose that $w_1 = 0.9$, and that a point has a posterior of 0.2 for B. What is that posterior after $x_1$ rises by 2? Give two decimals.</source>
        <translation>$w_1 = 0.9$ で、ある点での B の事後確率が 0.2 だとします。$x_1$ が 2 増えると、この事後確率はいくつになりますか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Suppose that every Brass coin loses 0.8 g. What happens to the covariance of Brass?</source>
        <translation>黄銅貨がすべて 0.8 g 軽くなったとします。黄銅貨の共分散行列はどうなりますか。</translation>
    </message>
    <message>
        <source>Suppose that no blue ball turned up in the training draws from urn A. The obvious estimate of its $\theta$ for blue is 0. Instead, the model adds 1 to every count: **Smoothing**, in the **Model** panel.</source>
        <translation>壺 A の学習データに、青い玉が1つも出なかったとします。素直に推定すると、青の $\theta$ は 0 です。そこでモデルは、すべての度数に 1 を加えます。これが**モデル**パネルの**平滑化**です。</translation>
    </message>
    <message>
        <source>Suppose that no scan is missing, so that 36 specimens give 108. A useless classifier has $a = 0.5$. What accuracy is two standard errors above that? Give two decimals.</source>
        <translation>測定に欠けがなく、36 個の検体から 108 回分あるとします。役に立たない識別器は $a = 0.5$ です。それより標準誤差2つ分高い正解率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Suppose that you keep only y1, and throw y2 away. From the table under **Decorrelated**, what share of the total variance do you keep?</source>
        <translation>y1 だけを残して y2 を捨てるとします。**無相関化**の下の表から考えて、分散全体のうちどれだけの割合が残りますか。</translation>
    </message>
    <message>
        <source>Swap the features and the unused columns in the list</source>
        <translation>表示中の列について、特徴量と未使用を入れ替えます</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>記号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables and projects</source>
        <translation>表とプロジェクト</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表…</translation>
    </message>
    <message>
        <source>Take $x_1^2 + x_2^2$ as a third feature. What does a threshold on it look like in the plane?</source>
        <translation>$x_1^2 + x_2^2$ を3番目の特徴量にしてみましょう。そのしきい値は、平面ではどんな形に見えるでしょうか。</translation>
    </message>
    <message>
        <source>Take 100 patients. How many of the 20 sick are called Sick, and how many of the 80 healthy?</source>
        <translation>患者を 100 人としましょう。病気の 20 人と健康な 80 人のうち、病気と判定されるのはそれぞれ何人ですか。</translation>
    </message>
    <message>
        <source>Take a held-out scan. Each of its two sisters is in the same fold with a chance of about 1 in 5. What is the chance that at least one sister is among the training rows? Give two decimals.</source>
        <translation>検証用の測定を1つ考えます。同じ検体のほかの2回は、それぞれ約 1/5 の確率で同じ分割に入ります。少なくとも一方が学習データに入る確率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Take ln(x + {offset:g})</source>
        <translation>ln(x + {offset:g}) を使う</translation>
    </message>
    <message>
        <source>Take this step out of the model.</source>
        <translation>このステップをモデルから外します。</translation>
    </message>
    <message>
        <source>Take “{column}” as the label</source>
        <translation>「{column}」をラベルにします</translation>
    </message>
    <message>
        <source>Taken one at a time, the features that differed most between the classes were {names}.</source>
        <translation>単独で見てクラス間の差が大きかった特徴量は、{names}であった。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Ten features</source>
        <translation>10 個の特徴量</translation>
    </message>
    <message>
        <source>Test file</source>
        <translation>テストファイル</translation>
    </message>
    <message>
        <source>Test flag</source>
        <translation>テスト区分</translation>
    </message>
    <message>
        <source>Test on marked rows</source>
        <translation>テスト用の行で検証</translation>
    </message>
    <message>
        <source>Test rows left out as their class is not in use: {count:,}.</source>
        <translation>未使用のクラスのテストデータ {count:,} 行を除きました。</translation>
    </message>
    <message>
        <source>Test rows left out for a level that no training row has: {count:,}. Columns: {columns}.</source>
        <translation>学習データにない水準があるため除外したテストデータの行: {count:,}。列: {columns}。</translation>
    </message>
    <message>
        <source>Test rows left out for a missing value: {count:,}. Gaps: {columns}.</source>
        <translation>欠損値があるため除外したテスト行: {count:,}。欠損のある列: {columns}。</translation>
    </message>
    <message>
        <source>Test rows that copy a training row, which flatters the model: {count:,}.</source>
        <translation>学習データの行と同じテスト行: {count:,} 行。テストの成績は実際より良く出ます。</translation>
    </message>
    <message>
        <source>Test rows that copy a training row: {count:,}</source>
        <translation>学習データと同じテスト行: {count:,}</translation>
    </message>
    <message>
        <source>Test rows whose “{column}” also occurs in the training rows: {count:,}. If those are the same specimens, the test flatters the model.</source>
        <translation>「{column}」の値が学習データにも現れるテスト行: {count:,} 行。同じ検体であれば、テストの成績は実際より良く出ます。</translation>
    </message>
    <message>
        <source>Test {number}</source>
        <translation>テスト {number}</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>That is a setting of other models: {models}.</source>
        <translation>それは他のモデルの設定です: {models}。</translation>
    </message>
    <message>
        <source>That number is the final model&apos;s: it was chosen within each training set, by the Brier loss in an inner {folds}-fold cross-validation.</source>
        <translation>この数は最終モデルのものであり、学習データごとに、内側の{folds}分割交差検証のBrier損失により決めた。</translation>
    </message>
    <message>
        <source>That search: {error} held-out error (95% interval {low} to {high})</source>
        <translation>この探索: 検証の誤り率 {error}（95% 区間 {low}～{high}）</translation>
    </message>
    <message>
        <source>The **Classes** panel shows the covariance matrix of urn A. What is the variance of the *sum* of the red and green counts?</source>
        <translation>**クラス**パネルに、壺 A の共分散行列が出ています。赤と緑の個数の*和*の分散はいくつですか。</translation>
    </message>
    <message>
        <source>The **Compare** panel draws each error against $k$; click on the chart to try a value. With real data, the curve marked **True** would be missing.</source>
        <translation>**比較**パネルは、各誤り率を $k$ に対して描きます。グラフをクリックすると、その値を試せます。実データでは、**真の値**の曲線は得られません。</translation>
    </message>
    <message>
        <source>The **Feature** must be Weight (g), and the **Factor** 0.001. **Undo** takes back a wrong change.</source>
        <translation>**特徴量**は「重さ (g)」、**倍率**は 0.001 です。間違えたら**元に戻す**で取り消せます。</translation>
    </message>
    <message>
        <source>The **Log-likelihood** adds up the logarithm of the fitted density at every row. The higher it is, the better the mixture explains the rows. Each class has its own EM, and one that has settled waits for the other.</source>
        <translation>**対数尤度**は、当てはめた密度の対数を全部の行について足したものです。高いほど、混合分布が行をよく説明しています。EM はクラスごとに進み、先に落ち着いたクラスはもう一方を待ちます。</translation>
    </message>
    <message>
        <source>The **M step** fits each component again, as an ordinary Gaussian, but counts each row only by that component&apos;s responsibility for it. Go forward two steps to see the ellipses move.</source>
        <translation>**M ステップ**は、各成分を普通の正規分布として当てはめ直します。ただし、各行をその成分の負担率の分だけ数えます。2つ進めて、楕円が動くのを見ましょう。</translation>
    </message>
    <message>
        <source>The **Nearest mean** classifier gives each leaf to the class whose centre is closest. It ignores the shape of the classes, and here it does badly. The whitening is now within classes.</source>
        <translation>**最近傍平均**は、中心が最も近いクラスに葉を識別します。クラスの形を無視するので、ここでは成績がよくありません。白色化はクラス内で行う設定にしてあります。</translation>
    </message>
    <message>
        <source>The **Working** panel works it out from the matrix. What is kappa, to two decimals?</source>
        <translation>**計算過程**パネルが、混同行列から計算します。Kappa係数はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>The **covariance** matrix $\Sigma$, under the mean in the **Classes** panel, describes a cloud&apos;s size and shape. The ellipse round each class draws it.</source>
        <translation>**クラス**パネルで平均の下にある**共分散行列** $\Sigma$ は、雲の大きさと形を表します。各クラスを囲む楕円は、それを描いたものです。</translation>
    </message>
    <message>
        <source>The **histogram** method cuts the axis into bins, and gives each bin to the class with most training points in it. Three bins are plainly too crude.

These classes are made up, so **Metrics** can show the **True error**: the error on unlimited new points.</source>
        <translation>**ヒストグラム法**は軸をビンに区切り、各ビンを、その中に学習データが最も多いクラスに割り当てます。ビンが3つでは明らかに粗すぎます。

このクラスは生成したものなので、**評価指標**に**真の誤り率**（無限個の新しい点での誤り率）も表示されます。</translation>
    </message>
    <message>
        <source>The **perceptron** takes one row at a time. Let $z$ be 1 and then the row&apos;s standardized features, with $y = 1$ for B and $-1$ for A. If $w \cdot z$ does not have the sign of $y$:

$$w \leftarrow w + y \, z$$

Step through a few updates in **Training, step by step**.</source>
        <translation>**パーセプトロン**は行を1つずつ見ます。1 のあとに行の標準化した特徴量を並べたものを $z$ とし、B なら $y = 1$、A なら $-1$ とします。$w \cdot z$ の符号が $y$ と合わなければ、次のように更新します。

$$w \leftarrow w + y \, z$$

**学習の過程**で、更新を何回か進めてみましょう。</translation>
    </message>
    <message>
        <source>The **subspace classifier** gives each class its own axes $u_i$, through the origin, at right angles and of length 1. A class&apos;s score is the share of the picture&apos;s squared length that they keep:

$$\frac{\sum_i (u_i \cdot x)^2}{x \cdot x}$$</source>
        <translation>**部分空間法**では、各クラスが自分の軸 $u_i$ を持ちます。軸は原点を通り、互いに直交し、長さは 1 です。クラスのスコアは、画像の長さの2乗のうち、その軸で保たれる割合です。

$$\frac{\sum_i (u_i \cdot x)^2}{x \cdot x}$$</translation>
    </message>
    <message>
        <source>The 95% confidence intervals are Wilson&apos;s for rates, Donner and Zou&apos;s for likelihood ratios, and DeLong&apos;s for the area under the ROC curve (AUC).</source>
        <translation>95%信頼区間は、割合にはWilson法、尤度比にはDonner–Zou法、ROC曲線下面積（AUC）にはDeLong法で求めた。</translation>
    </message>
    <message>
        <source>The 95% confidence intervals are Wilson&apos;s for rates, and DeLong&apos;s for each class&apos;s area under the ROC curve (AUC) against the rest.</source>
        <translation>95%信頼区間は、割合にはWilson法、各クラス対その他のROC曲線下面積（AUC）にはDeLong法で求めた。</translation>
    </message>
    <message>
        <source>The E step</source>
        <translation>E ステップ</translation>
    </message>
    <message>
        <source>The F test needs the unshrunk covariance.</source>
        <translation>F 検定には、収縮していない共分散行列が必要です。</translation>
    </message>
    <message>
        <source>The Faulty bell shrinks, and the crossing moves to about 7.1, beyond the mean of the faulty pumps. A rare explanation needs stronger evidence. On our half-faulty sample the accuracy falls. But for pumps in service, read the **Accuracy at the priors**: it is about 93%, where the old boundary gets 84%.</source>
        <translation>故障の山が低くなり、交点は故障の平均を越えて約 7.1 へ動きます。まれな原因を認めるには、より強い証拠が必要です。半数が故障のこのサンプルでは正解率が下がります。しかし稼働中のポンプについては**事前確率での正解率**を読みます。元の境界では 84% のところ、こちらは約 93% です。</translation>
    </message>
    <message>
        <source>The Folder of Answer Sheets</source>
        <translation>答案のフォルダー</translation>
    </message>
    <message>
        <source>The Four Spaces</source>
        <translation>4つの空間</translation>
    </message>
    <message>
        <source>The Gaussian discriminant: every conic</source>
        <translation>正規分布の識別関数: すべての二次曲線</translation>
    </message>
    <message>
        <source>The Gaussian kernel puts a bump on each support vector. At a distance $d$ its height is

$$e^{-\gamma d^2}$$

The scale $\gamma$ starts at 0.3, and $C$ is 1. To see small bumps, point at A and turn the mouse wheel.</source>
        <translation>ガウスカーネルは、各サポートベクトルの上に小山を置きます。距離 $d$ での高さは次のとおりです。

$$e^{-\gamma d^2}$$

係数 $\gamma$ の初期値は 0.3、$C$ は 1 です。小さな山を見るには、A にポインタを合わせてマウスホイールを回してください。</translation>
    </message>
    <message>
        <source>The Gaussian kernel&apos;s standard deviation, or half the side of the box, in the model&apos;s space.</source>
        <translation>モデルの空間での、ガウスカーネルの標準偏差、または矩形の一辺の半分です。</translation>
    </message>
    <message>
        <source>The M step</source>
        <translation>M ステップ</translation>
    </message>
    <message>
        <source>The Poisson</source>
        <translation>ポアソン分布</translation>
    </message>
    <message>
        <source>The ROC curve and the calibration of the posteriors</source>
        <translation>ROC曲線と、事後確率の較正</translation>
    </message>
    <message>
        <source>The ROC curve now hugs the top left corner. Watch the right-hand curve, of precision against recall: for a rare class it is the harder test, and the last to look good.</source>
        <translation>ROC曲線は左上の角に張り付きました。右の適合率-再現率曲線も見てください。まれなクラスではこちらのほうが厳しく、良く見えるようになるのは最後です。</translation>
    </message>
    <message>
        <source>The accuracy fell, and the test became useful. Look at the **Losses**: choosing a point on the curve is the same as saying how many false alarms one missed illness is worth.</source>
        <translation>正解率は下がりましたが、検査は役に立つようになりました。**損失行列**を見てください。曲線上の点を選ぶことは、1人の見逃しが何人の誤検出に相当するかを決めることと同じです。</translation>
    </message>
    <message>
        <source>The accuracy is held out, and counts every wine. What do the colours assume?</source>
        <translation>この正解率は検証データのもので、すべてのワインを数えています。色のほうは何を仮定していますか。</translation>
    </message>
    <message>
        <source>The actual class. Type another name to relabel the row, or to make a new class.</source>
        <translation>正解のクラスです。別の名前を入力すると、ラベルを変更するか、新しいクラスを作ります。</translation>
    </message>
    <message>
        <source>The analysis was carried out in StatPR {version}, with the random seed {seed}.</source>
        <translation>解析にはStatPR {version}を用い、乱数シードは{seed}とした。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>The area under the ROC curve of this feature alone, for the class beside it against the rest.</source>
        <translation>この特徴量だけで、隣の列のクラスとそれ以外を分けたときのROC曲線下面積です。</translation>
    </message>
    <message>
        <source>The area under the ROC curve, **AUC**, is the chance that a random sick person scores higher than a random healthy one. Guessing gives 0.5.</source>
        <translation>ROC曲線下面積 **AUC** は、無作為に選んだ病気の人のスコアが、無作為に選んだ健康な人のスコアを上回る確率です。当て推量では 0.5 になります。</translation>
    </message>
    <message>
        <source>The area under the ROC curve: the chance that a positive row outscores another row</source>
        <translation>ROC曲線下面積: 陽性サンプルのスコアが陰性サンプルを上回る確率</translation>
    </message>
    <message>
        <source>The area under the curve</source>
        <translation>ROC曲線下面積</translation>
    </message>
    <message>
        <source>The arrows are the first two eigenvectors, two deviations long.</source>
        <translation>矢印は最初の2つの固有ベクトルで、長さは標準偏差の2倍です。</translation>
    </message>
    <message>
        <source>The automatic choice was made once for each fifth of the samples, without that fifth.</source>
        <translation>ただし、パラメータの自動選択は、サンプルを5つに分けた各部分について、その部分を除いて1回ずつ行った。</translation>
    </message>
    <message>
        <source>The axes are no longer at right angles, so pixels are counted twice.</source>
        <translation>軸が直交しなくなり、画素が二重に数えられている。</translation>
    </message>
    <message>
        <source>The axes below are those of Fisher&apos;s discriminant on the training rows, whatever the classifier.</source>
        <translation>以下の軸は、識別器の種類にかかわらず、学習データに対するフィッシャーの線形判別によるものである。</translation>
    </message>
    <message>
        <source>The balanced accuracy was {balanced}.</source>
        <translation>モデルのバランス正解率は{balanced}であった。</translation>
    </message>
    <message>
        <source>The ball now covers most of the data, so the vote is nearly the same everywhere. This is **underfitting**. Unlike overfitting, it shows in the training accuracy too.</source>
        <translation>球がデータの大半を覆うため、多数決の結果はどこでもほぼ同じです。これが**学習不足**です。過学習と違い、学習データの正解率にも現れます。</translation>
    </message>
    <message>
        <source>The bandwidth {h:.3g} was chosen automatically; each fold chooses its own.</source>
        <translation>バンド幅 {h:.3g} は自動で選びました。検証では分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>The best boundary between two Gaussian classes is always a conic section. You will make each kind by dragging, and learn to tell from two ellipses which kind to expect.</source>
        <translation>正規分布に従う2クラスの最良の識別境界は、必ず二次曲線になります。ドラッグで各種類を作り、2つの楕円からどの種類になるかを見分けられるようになりましょう。</translation>
    </message>
    <message>
        <source>The best number is a compromise, and grows with the amount of data. The error jumps about from one number to the next, because it also matters where the edges of the bins happen to fall.</source>
        <translation>最良の数は両者の折り合いで決まり、データが多いほど大きくなります。ビンの境目がどこに来るかにも左右されるため、誤り率は数を1つ変えるだけで上下します。</translation>
    </message>
    <message>
        <source>The best of so many is optimistic, and stays so if you tick those features by hand. A search inside the folds is not: each fold picks its own subset.</source>
        <translation>多数の候補の中の最良値は楽観的で、その特徴量を手で選んでも楽観的なままです。分割内での探索は、分割ごとに部分集合を選ぶので楽観的になりません。</translation>
    </message>
    <message>
        <source>The best pair</source>
        <translation>最良の組</translation>
    </message>
    <message>
        <source>The best possible rule</source>
        <translation>最善の規則</translation>
    </message>
    <message>
        <source>The best straight fit to 0, 1, 0 is flat, at about one third, so A or C nearly always beats it. This is **masking**. Off the line, B has a direction of its own. Logistic regression and LDA need no such help.</source>
        <translation>0、1、0 に最もよく合う直線は、高さ約 1/3 の水平な線なので、たいてい A か C に負けます。これが**マスキング**です。並びから外れると、B は自分の向きを持てます。ロジスティック回帰や LDA には、こうした手助けは要りません。</translation>
    </message>
    <message>
        <source>The between-class mean square over the within-class one, for this feature alone.</source>
        <translation>この特徴量だけの、クラス間平均平方とクラス内平均平方の比です。</translation>
    </message>
    <message>
        <source>The binomial</source>
        <translation>二項分布</translation>
    </message>
    <message>
        <source>The boundaries are a slice of the full model through the mean.</source>
        <translation>識別境界は、全特徴量のモデルの、平均を通る断面です。</translation>
    </message>
    <message>
        <source>The boundary</source>
        <translation>識別境界</translation>
    </message>
    <message>
        <source>The boundary can now curve, and so it bends round the outpost.</source>
        <translation>境界が曲がれるようになり、飛び地を回り込むから。</translation>
    </message>
    <message>
        <source>The boundary is smooth, and the rows are enough to learn it.</source>
        <translation>境界はなめらかで、それを学習できるだけの行があります。</translation>
    </message>
    <message>
        <source>The boundary is still straight, but the rows near it now decide where it goes. A far row on the *wrong* side would still pull: its cost grows in step with $a$.</source>
        <translation>境界は直線のままですが、その位置を決めるのは境界の近くの行になりました。ただし、*誤った*側の遠くにある行は、やはり境界を引っ張ります。その損失は $a$ の大きさに比例して増えるからです。</translation>
    </message>
    <message>
        <source>The boundary of a class with several components has no equation.</source>
        <translation>複数の成分を持つクラスの識別境界は、式で表せません。</translation>
    </message>
    <message>
        <source>The boxed rows touch the sides of the street. They are the **support vectors**. There are 40 rows in all.</source>
        <translation>枠で囲んだ行は、通りの端に接しています。これが**サポートベクトル**です。行は全部で 40 あります。</translation>
    </message>
    <message>
        <source>The caption under the plot says that the colour disagrees with the model for many wines. Yet **Metrics** shows hardly an error. How can both be true?</source>
        <translation>図の下の説明によると、多くのワインで色がモデルの識別結果と一致しません。それなのに**評価指標**には誤りがほとんどありません。どうして両方とも成り立つのでしょうか。</translation>
    </message>
    <message>
        <source>The chance of so large a difference if neither is better. It does not allow for many comparisons.</source>
        <translation>優劣がないときに、これ以上の差が生じる確率。多重比較は補正していません。</translation>
    </message>
    <message>
        <source>The chance of so large an F if the class means were equal.</source>
        <translation>クラスの平均が等しいときに、F がこれ以上になる確率です。</translation>
    </message>
    <message>
        <source>The chance that a member of the class lies at least this far out. Under 0.01, the row fits it badly.</source>
        <translation>そのクラスのサンプルがこれ以上離れる確率です。0.01 未満なら、この行はそのクラスによく当てはまりません。</translation>
    </message>
    <message>
        <source>The check names a class, feature or axis that is not there.</source>
        <translation>判定が、存在しないクラス、特徴量、または軸を指しています。</translation>
    </message>
    <message>
        <source>The check passes before the solution.</source>
        <translation>解答の前から判定に合格しています。</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>選択肢（1行に1つ）</translation>
    </message>
    <message>
        <source>The class of least expected loss. With no losses set, that is the most probable one.</source>
        <translation>期待損失が最小のクラスです。損失を設定していなければ、事後確率が最大のクラスです。</translation>
    </message>
    <message>
        <source>The class that counts as positive</source>
        <translation>陽性とするクラス</translation>
    </message>
    <message>
        <source>The class that the brush paints</source>
        <translation>ブラシで描くクラス</translation>
    </message>
    <message>
        <source>The class that the data gives the row.</source>
        <translation>データに書かれている、この行のクラスです。</translation>
    </message>
    <message>
        <source>The class whose colour and shape to choose</source>
        <translation>色と形を選ぶクラス</translation>
    </message>
    <message>
        <source>The class whose table is on show</source>
        <translation>表を表示するクラス</translation>
    </message>
    <message>
        <source>The class with the highest score.</source>
        <translation>スコアが最も高いクラスです。</translation>
    </message>
    <message>
        <source>The class with the next highest score.</source>
        <translation>スコアが2番目に高いクラスです。</translation>
    </message>
    <message>
        <source>The class&apos;s colour in figures</source>
        <translation>図でのこのクラスの色</translation>
    </message>
    <message>
        <source>The class&apos;s prior over its share of the training rows</source>
        <translation>クラスの事前確率を、学習データでの割合で割った値</translation>
    </message>
    <message>
        <source>The class&apos;s shape in figures</source>
        <translation>図でのこのクラスの形</translation>
    </message>
    <message>
        <source>The classes are Gaussian, and share one covariance.</source>
        <translation>各クラスは正規分布に従い、共分散は共通です。</translation>
    </message>
    <message>
        <source>The classes are Gaussian, and their covariances are partly alike.</source>
        <translation>各クラスは正規分布に従い、共分散はある程度似ています。</translation>
    </message>
    <message>
        <source>The classes are round, and equally wide.</source>
        <translation>各クラスは球状で、広がりは同じです。</translation>
    </message>
    <message>
        <source>The classes are separable, wholly or in part</source>
        <translation>クラスの全体または一部が線形分離できる</translation>
    </message>
    <message>
        <source>The classes are the same as before, so QDA&apos;s assumption is still true and LDA&apos;s still false.</source>
        <translation>クラスは先ほどと同じなので、QDA の仮定は正しく、LDA の仮定は誤りのままです。</translation>
    </message>
    <message>
        <source>The classes are weighted by their rows. R&apos;s MASS weights them by the priors, so its axes, their shares and their centre differ, though LDA&apos;s posteriors do not.</source>
        <translation>クラスは行数で重み付けしています。R の MASS は事前確率で重み付けするため、軸、寄与率、中心が異なります。LDA の事後確率は同じです。</translation>
    </message>
    <message>
        <source>The classes depart from Gaussians, but only a little</source>
        <translation>正規分布からのずれはありますが、わずかです</translation>
    </message>
    <message>
        <source>The classes have the same mean, so PLS finds no component.</source>
        <translation>クラスの平均が等しいため、PLS の成分が見つかりません。</translation>
    </message>
    <message>
        <source>The classes now have the same mean and variance in x2, so x2 says nothing and drops out. What is left is a quadratic in x1, and each of its two roots is a line.</source>
        <translation>x2 の平均も分散も2つのクラスで同じなので、x2 は情報を持たず、式から消えます。残るのは x1 の2次式で、その2つの解がそれぞれ直線になります。</translation>
    </message>
    <message>
        <source>The classes overlap. Which figure says what a model that knew them exactly would do?</source>
        <translation>クラスは重なっています。クラスを正確に知っているモデルの成績を表すのは、どの値でしょうか。</translation>
    </message>
    <message>
        <source>The classes were taken from the column “{name}”.</source>
        <translation>クラスラベルには「{name}」列を用いた。</translation>
    </message>
    <message>
        <source>The classes&apos; covariances differ, but only a little</source>
        <translation>クラス間で共分散行列は異なりますが、違いはわずかです</translation>
    </message>
    <message>
        <source>The classes, best first</source>
        <translation>クラスの順位</translation>
    </message>
    <message>
        <source>The classifier</source>
        <translation>識別器</translation>
    </message>
    <message>
        <source>The classifier has reached its fewest errors on these rows.</source>
        <translation>この行での誤識別の数が、最小に到達した。</translation>
    </message>
    <message>
        <source>The classifier never knew which pixels are neighbours. It sees a list of 64 numbers, and we draw them as a square for our own sake. Any other such list, a mean or an eigenvector, can be drawn in the same way.</source>
        <translation>識別器は、どの画素が隣どうしかを初めから知りません。見ているのは 64 個の数の並びで、正方形に描くのは人間の都合です。平均や固有ベクトルなど、同じ長さの並びなら何でも同じように描けます。</translation>
    </message>
    <message>
        <source>The classifier was {model}.</source>
        <translation>識別器には、{model}を用いた。</translation>
    </message>
    <message>
        <source>The classifier&apos;s inputs were decorrelated by a rotation onto their principal axes.</source>
        <translation>識別器への入力は、主軸への回転により無相関化した。</translation>
    </message>
    <message>
        <source>The classifier&apos;s inputs were not rescaled.</source>
        <translation>識別器への入力の尺度は変換しなかった。</translation>
    </message>
    <message>
        <source>The classifier&apos;s inputs were standardized to zero mean and unit variance.</source>
        <translation>識別器への入力は、平均0、分散1に標準化した。</translation>
    </message>
    <message>
        <source>The classifier&apos;s inputs were whitened ({method}) by their pooled within-class covariance.</source>
        <translation>識別器への入力は、クラス内の共通の共分散行列により白色化（{method}）した。</translation>
    </message>
    <message>
        <source>The classifier&apos;s inputs were whitened ({method}) by their total covariance.</source>
        <translation>識別器への入力は、全体の共分散行列により白色化（{method}）した。</translation>
    </message>
    <message>
        <source>The classifier. Its settings are in the Model panel.</source>
        <translation>識別器です。設定は「モデル」パネルにあります。</translation>
    </message>
    <message>
        <source>The classifier: it is now worse on new specimens than it was.</source>
        <translation>識別器。新しい検体での性能が前より悪くなった。</translation>
    </message>
    <message>
        <source>The clinic now records 20 yes-or-no symptoms for 1,000 patients, and wants to diagnose new ones. A colleague says: &quot;The full table is exact, so it must beat naive Bayes.&quot;</source>
        <translation>診療所は 1,000 人の患者について「ある・なし」の症状を 20 個記録し、新しい患者を診断しようとしています。同僚は「完全な表は厳密なのだから、ナイーブベイズに勝つはずだ」と言います。</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy some cells first.</source>
        <translation>クリップボードに表がありません。先にセルをコピーしてください。</translation>
    </message>
    <message>
        <source>The cloud turns, and its covariance is still the identity.</source>
        <translation>雲が回転し、共分散行列は単位行列のまま。</translation>
    </message>
    <message>
        <source>The coefficients are too many for standard errors.</source>
        <translation>係数が多すぎるため、標準誤差は求めません。</translation>
    </message>
    <message>
        <source>The colours are a slice of all the features, so a row&apos;s may differ.</source>
        <translation>色は全特徴量の空間の断面なので、行の識別結果とは異なることがあります。</translation>
    </message>
    <message>
        <source>The column that holds the classes</source>
        <translation>クラスが入っている列</translation>
    </message>
    <message>
        <source>The column “{column}” was taken as the label.</source>
        <translation>列「{column}」をクラスラベルとしました。</translation>
    </message>
    <message>
        <source>The column “{column}” was taken as the label. Other candidates: {others}.</source>
        <translation>列「{column}」をラベルとしました。ほかの候補: {others}。</translation>
    </message>
    <message>
        <source>The columns of X must have different names.</source>
        <translation>X の列にはそれぞれ別の名前が必要です。</translation>
    </message>
    <message>
        <source>The columns were matched to the training data by position.</source>
        <translation>列は並び順で学習データに対応させました。</translation>
    </message>
    <message>
        <source>The comma in “{text}” could mark decimals or thousands. Type a point, or leave it out.</source>
        <translation>「{text}」のコンマは小数点とも桁区切りとも読めます。小数点はピリオドで入力し、桁区切りは省いてください。</translation>
    </message>
    <message>
        <source>The commonest error was to take “{actual}” for “{decided}” ({count:,} of its {rows:,} samples).</source>
        <translation>最も多い誤りは、「{actual}」を「{decided}」と識別するもの（{rows:,}サンプル中{count:,}サンプル）であった。</translation>
    </message>
    <message>
        <source>The component whose mean and covariance are shown</source>
        <translation>平均と共分散を表示する成分</translation>
    </message>
    <message>
        <source>The components have reached the true means and covariances.</source>
        <translation>成分が、真の平均と共分散に到達した。</translation>
    </message>
    <message>
        <source>The confusion matrix, the rates, thresholds and comparisons</source>
        <translation>混同行列、各指標、しきい値、比較</translation>
    </message>
    <message>
        <source>The constant is at the sample&apos;s shares. Decisions use the priors instead.</source>
        <translation>定数項は標本のクラス比率での値です。識別では代わりに事前確率を使います。</translation>
    </message>
    <message>
        <source>The controls work only within a step.</source>
        <translation>操作できるのはステップの中だけです。</translation>
    </message>
    <message>
        <source>The counts are too small for the curve to show.</source>
        <translation>度数が小さすぎて、曲がりが見えないから。</translation>
    </message>
    <message>
        <source>The covariance is no longer the identity.</source>
        <translation>共分散行列が単位行列でなくなる。</translation>
    </message>
    <message>
        <source>The covariance of class “{name}” is singular</source>
        <translation>クラス「{name}」の共分散行列が特異である</translation>
    </message>
    <message>
        <source>The covariance of class “{name}” is singular, so it has a Ledoit-Wolf shrinkage of {amount:.3g}.</source>
        <translation>クラス「{name}」の共分散行列が正則でないため、Ledoit-Wolf 法で {amount:.3g} だけ収縮しました。</translation>
    </message>
    <message>
        <source>The covariance of counts follows from their mean.</source>
        <translation>度数の共分散は平均から決まります。</translation>
    </message>
    <message>
        <source>The covariance of counts follows from their mean. Move the mean instead.</source>
        <translation>度数の共分散は平均から決まります。平均を動かしてください。</translation>
    </message>
    <message>
        <source>The covariance over the product of the two deviations, on all training rows.</source>
        <translation>全学習データでの、共分散を2つの標準偏差の積で割った値です。</translation>
    </message>
    <message>
        <source>The covariances are locked now, with equal variances in x2. So the equation has no term in $x_2^2$.</source>
        <translation>共分散行列は固定されていて、x2 の分散は等しくなっています。そのため、式に $x_2^2$ の項はありません。</translation>
    </message>
    <message>
        <source>The covariances differ, and in one direction class “{name}” has {ratio:.2g} times the pooled spread</source>
        <translation>共分散行列は異なり、ある方向ではクラス「{name}」のばらつきが共通の値の {ratio:.2g} 倍です</translation>
    </message>
    <message>
        <source>The cross-validation was run {count} times with different folds: the rates are those of the first, and the spread over all of them is also given.</source>
        <translation>交差検証は分割を変えて{count}回行い、1回目の指標と、全体のばらつきを示した。</translation>
    </message>
    <message>
        <source>The data ({name}) comprised {rows:,} usable samples in {count} classes: {classes}.</source>
        <translation>データ（{name}）のうち解析に用いたのは{count}クラス、計{rows:,}サンプルで、内訳は{classes}である。</translation>
    </message>
    <message>
        <source>The data and the model are locked in this step.</source>
        <translation>このステップでは、データとモデルは変更できません。</translation>
    </message>
    <message>
        <source>The data has more than {limit:,} cells, which is the limit.</source>
        <translation>データが上限の {limit:,} セルを超えています。</translation>
    </message>
    <message>
        <source>The data has more than {limit:,} features and more than {limit:,} rows. Only one of them may be so many.</source>
        <translation>データの特徴量が {limit:,} 個を超え、行も {limit:,} 行を超えています。この数を超えてよいのはどちらか一方だけです。</translation>
    </message>
    <message>
        <source>The data has more than {limit:,} features, which is the limit.</source>
        <translation>特徴量が上限の {limit:,} 個を超えています。</translation>
    </message>
    <message>
        <source>The data has more than {limit:,} rows, which is the limit.</source>
        <translation>データが上限の {limit:,} 行を超えています。</translation>
    </message>
    <message>
        <source>The data has one class.</source>
        <translation>データのクラスは1つです。</translation>
    </message>
    <message>
        <source>The data has one feature.</source>
        <translation>データの特徴量は1つです。</translation>
    </message>
    <message>
        <source>The data is edited</source>
        <translation>データは編集されています</translation>
    </message>
    <message>
        <source>The data was edited, and differs from its source.</source>
        <translation>データは編集されており、元のデータと異なります。</translation>
    </message>
    <message>
        <source>The data were simulated, and comprised {rows:,} samples in {count} classes: {classes}.</source>
        <translation>データはシミュレーションで生成した{count}クラス、計{rows:,}サンプルで、内訳は{classes}である。</translation>
    </message>
    <message>
        <source>The data: the scans of each specimen are averaged into one row.</source>
        <translation>データ。検体ごとの測定が平均されて1行になった。</translation>
    </message>
    <message>
        <source>The decimal mark was taken to be “{mark}” in: {columns}. Set it if that is wrong.</source>
        <translation>次の列では「{mark}」を小数点とみなしました: {columns}。違う場合は指定してください。</translation>
    </message>
    <message>
        <source>The decision j with the least risk, Σ P(k | x) L(k, j), wins.</source>
        <translation>期待損失 Σ P(k | x) L(k, j) が最小のクラス j に識別します。</translation>
    </message>
    <message>
        <source>The decision regions and the four spaces, as on screen</source>
        <translation>画面と同じ識別領域と4つの空間</translation>
    </message>
    <message>
        <source>The delimiter must be one character, not “{delimiter}”.</source>
        <translation>区切り文字は1文字にしてください（「{delimiter}」は使えません）。</translation>
    </message>
    <message>
        <source>The deviance is {deviance}, and {null} with the constant alone.</source>
        <translation>逸脱度は {deviance}、定数項だけなら {null} です。</translation>
    </message>
    <message>
        <source>The diagonal of $\Sigma$ holds the variances. The other entry, $\Sigma_{12}$, is positive when heavy coins tend to be wide. Its unit, g × cm, is hard to judge, so we divide the unit out to get the **correlation**:

$$\rho = \frac{\Sigma_{12}}{\sqrt{\Sigma_{11} \Sigma_{22}}}$$</source>
        <translation>$\Sigma$ の対角成分は分散です。残りの成分 $\Sigma_{12}$ は、重い硬貨ほど直径が大きい傾向があれば正になります。単位が g × cm では大小を判断しにくいので、単位を消して**相関係数**にします。

$$\rho = \frac{\Sigma_{12}}{\sqrt{\Sigma_{11} \Sigma_{22}}}$$</translation>
    </message>
    <message>
        <source>The distribution that the classes are drawn from</source>
        <translation>クラスのサンプルを生成する分布</translation>
    </message>
    <message>
        <source>The dot moved, and the curve did not. A prior adds the same amount to everybody&apos;s score, so their order is unchanged. AUC judges the ranking, and says nothing about whether the threshold is wise.</source>
        <translation>点は動きましたが、曲線は動きません。事前確率は全員のスコアに同じ値を足すだけなので、順位は変わりません。AUC は順位付けを評価するもので、しきい値が適切かどうかは示しません。</translation>
    </message>
    <message>
        <source>The dot starts in the lower left corner of the chart headed **AUC**. Drag it to a height of about 0.85.</source>
        <translation>点は最初、**AUC** と書かれたグラフの左下にあります。高さ 0.85 あたりまでドラッグします。</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>描いた図形</translation>
    </message>
    <message>
        <source>The drawing becomes the probe, so Working shows its arithmetic.</source>
        <translation>描いた図形は注目点になり、「計算過程」でその計算を確かめられます。</translation>
    </message>
    <message>
        <source>The drawing, with the slant, size and ink of the data&apos;s images. Each pixel counts 4 × 4 dots.</source>
        <translation>傾き、大きさ、線の太さをデータの画像に合わせた図形です。各画素は 4 × 4 個の点を数えた値です。</translation>
    </message>
    <message>
        <source>The draws are independent. What is the covariance of the red count with the green count?</source>
        <translation>各回の取り出しは独立です。赤の数と緑の数の共分散はどうなりますか。</translation>
    </message>
    <message>
        <source>The error on the rows set aside. Choose by Held out, or this is no longer a fair test.</source>
        <translation>取り置いた行での誤り率。選択は「検証」の列で行ってください。この列で選ぶと、公正なテストではなくなります。</translation>
    </message>
    <message>
        <source>The error on the rows that the model was fitted to, which is optimistic</source>
        <translation>学習に使ったサンプルでの誤り率で、楽観的な値になります</translation>
    </message>
    <message>
        <source>The error on unlimited new rows. After ± comes the standard error of a sampled figure.</source>
        <translation>無限個の新しいサンプルでの誤り率です。± の後は、乱数で求めた値の標準誤差です。</translation>
    </message>
    <message>
        <source>The errors are counted at the threshold or losses that are set in Decisions.</source>
        <translation>誤り率は、「識別規則」で設定したしきい値または損失のもとで数えています。</translation>
    </message>
    <message>
        <source>The estimate: the classifier is the same, and was never any good.</source>
        <translation>推定値。識別器は同じで、もともと役に立たなかった。</translation>
    </message>
    <message>
        <source>The explanation, shown at the end of the step</source>
        <translation>解説（ステップの最後に表示）</translation>
    </message>
    <message>
        <source>The feature on show</source>
        <translation>表示する特徴量</translation>
    </message>
    <message>
        <source>The feature that best separates the varieties</source>
        <translation>品種を最もよく分離する特徴量</translation>
    </message>
    <message>
        <source>The feature&apos;s missing cells. Click a feature to see it by class.</source>
        <translation>その特徴量の欠損セルの数です。特徴量をクリックすると、クラス別の分布を表示します。</translation>
    </message>
    <message>
        <source>The feature&apos;s regression on this component. The sign of a component is arbitrary.</source>
        <translation>この成分に対する特徴量の回帰係数です。成分の符号は任意です。</translation>
    </message>
    <message>
        <source>The features are few, so that each cell holds enough rows.</source>
        <translation>特徴量が少なく、各セルに十分な行があります。</translation>
    </message>
    <message>
        <source>The features are independent within each class.</source>
        <translation>各クラスの中で、特徴量は互いに独立です。</translation>
    </message>
    <message>
        <source>The features count the kinds among a row&apos;s independent draws.</source>
        <translation>特徴量は、各行の独立な試行を種類ごとに数えた回数です。</translation>
    </message>
    <message>
        <source>The features do not vary, so there is nothing to transform or classify.</source>
        <translation>特徴量がすべて一定のため、変換も識別もできません。</translation>
    </message>
    <message>
        <source>The features that correlate most with an axis say what it measures.</source>
        <translation>軸と強く相関する特徴量から、その軸の意味が分かります。</translation>
    </message>
    <message>
        <source>The features were centred, without scaling, and reduced by {method}.</source>
        <translation>特徴量は中心化のみを行い、{method}で次元を削減した。</translation>
    </message>
    <message>
        <source>The features were not standardized.</source>
        <translation>特徴量を標準化していないから。</translation>
    </message>
    <message>
        <source>The features were standardized and reduced by {method}.</source>
        <translation>特徴量は標準化したうえで、{method}で次元を削減した。</translation>
    </message>
    <message>
        <source>The fewest rows in a leaf. More smooth the boundary.</source>
        <translation>1つの葉に入る最小の行数です。多いほど境界は滑らかになります。</translation>
    </message>
    <message>
        <source>The figure is in greyscale.</source>
        <translation>図はグレースケールです。</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>図をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The figure is too small to hold its axes and legend. Choose a larger size.</source>
        <translation>図が小さすぎて軸と凡例が入りません。大きくしてください。</translation>
    </message>
    <message>
        <source>The file holds an array of Python objects, which could run code if it were opened. Save each array as numbers, or as text with astype(str).</source>
        <translation>ファイルに Python オブジェクトの配列があり、開くとコードが実行されるおそれがあります。各配列を数値として、または astype(str) で文字列として保存してください。</translation>
    </message>
    <message>
        <source>The file holds another packed file. Unpack it, and open the table in it.</source>
        <translation>このファイルには別の圧縮ファイルが入っています。展開して、中の表を開いてください。</translation>
    </message>
    <message>
        <source>The file holds no matrix or vector that can be read. Save the table as CSV.</source>
        <translation>ファイルに読み込める行列やベクトルがありません。表を CSV として保存してください。</translation>
    </message>
    <message>
        <source>The file holds no “{name}”. It holds: {names}.</source>
        <translation>ファイルに「{name}」はありません。ファイルの内容: {names}。</translation>
    </message>
    <message>
        <source>The file is in the {name} format, which is not read as a table. Save the table as CSV or as an Excel workbook.</source>
        <translation>このファイルは {name} 形式で、表としては読めません。表を CSV か Excel ブックとして保存してください。</translation>
    </message>
    <message>
        <source>The file is not a readable workbook: it is damaged, has a password, or is something else.</source>
        <translation>ブックとして読み込めません。壊れているか、パスワード付きか、別の形式です。</translation>
    </message>
    <message>
        <source>The file is not a workbook, nor text in a known encoding. Choose its encoding, or save it as UTF-8 CSV.</source>
        <translation>このファイルはブックでも、既知の文字コードのテキストでもありません。文字コードを選ぶか、UTF-8 の CSV で保存し直してください。</translation>
    </message>
    <message>
        <source>The file is not all {encoding} text. Choose another encoding, or save it as UTF-8.</source>
        <translation>{encoding} として読めない部分があります。別の文字コードを選ぶか、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>The file is packed with {name}. Unpack it, and open the table in it.</source>
        <translation>このファイルは {name} のアーカイブです。展開して、中の表を開いてください。</translation>
    </message>
    <message>
        <source>The file lacks these features of the training data: {columns}. Its columns are: {found}.</source>
        <translation>学習データの次の特徴量がファイルにありません: {columns}。ファイルの列: {found}。</translation>
    </message>
    <message>
        <source>The file unpacks to more than {limit:,} bytes, which is the limit.</source>
        <translation>ファイルを展開すると、上限の {limit:,} バイトを超えます。</translation>
    </message>
    <message>
        <source>The file {path} cannot be read: {reason}.</source>
        <translation>ファイル {path} を読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>The file {path} could not be written: {reason}. Any earlier file of that name is unchanged.</source>
        <translation>ファイル {path} を書き込めませんでした: {reason}。同名の既存ファイルは変更されていません。</translation>
    </message>
    <message>
        <source>The file {path} was not found.</source>
        <translation>ファイル {path} が見つかりません。</translation>
    </message>
    <message>
        <source>The final model used {names}.</source>
        <translation>最終モデルで用いた特徴量は{names}である。</translation>
    </message>
    <message>
        <source>The findings, in a few sentences</source>
        <translation>主な結果を数文で</translation>
    </message>
    <message>
        <source>The first answer earns 1 mark, and a later one ½.</source>
        <translation>最初の解答で正解すると 1 点、2回目以降は ½ 点です。</translation>
    </message>
    <message>
        <source>The first class</source>
        <translation>1つ目のクラス</translation>
    </message>
    <message>
        <source>The first line that it met with no row wrong.</source>
        <translation>誤る行のない直線のうち、最初に出会ったもの。</translation>
    </message>
    <message>
        <source>The first lines, as written</source>
        <translation>最初の数行の元のテキスト</translation>
    </message>
    <message>
        <source>The first principal axis</source>
        <translation>第1主軸</translation>
    </message>
    <message>
        <source>The first row in each class&apos;s subspace</source>
        <translation>先頭の行を各クラスの部分空間に射影したもの</translation>
    </message>
    <message>
        <source>The first rows, as understood</source>
        <translation>最初の数行の読み込み結果</translation>
    </message>
    <message>
        <source>The first two hold for noise too: they show only that the plane is the best for this sample. Held-out points and shuffled labels test whether there was anything to find, because the plane is learnt afresh each time.</source>
        <translation>最初の2つは雑音でも成り立ち、この標本にとって最良の平面だと示すだけです。検証データとラベルのシャッフルでは、平面を毎回学習し直すので、本当に違いがあるかを確かめられます。</translation>
    </message>
    <message>
        <source>The first {count} terms. Copying the equation gives them all.</source>
        <translation>最初の {count} 項です。式をコピーするとすべての項が得られます。</translation>
    </message>
    <message>
        <source>The first {n:,} are listed.</source>
        <translation>最初の {n:,} 行を示します。</translation>
    </message>
    <message>
        <source>The first {shown:,} of {total:,} columns are shown; the workbook has them all.</source>
        <translation>{total:,} 列のうち最初の {shown:,} 列を示します。全体は Excel ブックにあります。</translation>
    </message>
    <message>
        <source>The first {shown:,} of {total:,} rows are shown; the workbook has them all.</source>
        <translation>{total:,} 行のうち最初の {shown:,} 行を示します。全体は Excel ブックにあります。</translation>
    </message>
    <message>
        <source>The first {shown} of {total} axes are shown.</source>
        <translation>{total} 軸のうち最初の {shown} 軸を示します。</translation>
    </message>
    <message>
        <source>The folder {path} cannot be written to.</source>
        <translation>フォルダー {path} に書き込めません。</translation>
    </message>
    <message>
        <source>The folder {path} was not found.</source>
        <translation>フォルダー {path} が見つかりません。</translation>
    </message>
    <message>
        <source>The four spaces</source>
        <translation>4つの空間</translation>
    </message>
    <message>
        <source>The full model&apos;s decision: {rows}</source>
        <translation>全特徴量のモデルの識別結果: {rows}</translation>
    </message>
    <message>
        <source>The gain in recall happens to equal the loss in specificity.</source>
        <translation>再現率の上昇と特異度の低下が、たまたま等しいから。</translation>
    </message>
    <message>
        <source>The gap between the means grows as $n$, but the spread only as $\sqrt{n}$. So to double the separation, you need four times the tosses.</source>
        <translation>平均の差は $n$ に比例して広がりますが、ばらつきは $\sqrt{n}$ に比例するだけです。分離を2倍にするには、4倍の回数が必要です。</translation>
    </message>
    <message>
        <source>The gap is as wide as it can be, but the histograms are wide too, and they overlap. The curve of $J$ shows that some other direction is several times better.</source>
        <translation>平均の差は最大ですが、ヒストグラムも広く、重なっています。$J$ の曲線を見ると、何倍も良い方向がほかにあると分かります。</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The goal is not reached yet.</source>
        <translation>まだ目標に達していません。</translation>
    </message>
    <message>
        <source>The goal, such as 0.05 or 5%</source>
        <translation>目標（0.05 や 5% など）</translation>
    </message>
    <message>
        <source>The held-out accuracy is high, and shuffled labels give a far smaller $J$.</source>
        <translation>検証の正解率が高く、ラベルをシャッフルすると $J$ がずっと小さくなる。</translation>
    </message>
    <message>
        <source>The held-out accuracy is over 95%, yet the classifier may do much worse on the digits that you draw with a mouse.</source>
        <translation>検証データの正解率は 95% を超えています。それでも、マウスで描いた数字では成績がずっと悪いことがあります。</translation>
    </message>
    <message>
        <source>The held-out accuracy of each shuffle of the labels, and of the true labels</source>
        <translation>ラベルを並べ替えたときと、本来のラベルでの検証の正解率</translation>
    </message>
    <message>
        <source>The held-out error follows the true error, with some noise, and needs only the data. Its valley is broad, so the exact $k$ matters little. **Automatic**, in the **Model** panel, also chooses by how well held-out points are predicted.</source>
        <translation>検証誤り率は多少ばらつきながら真の誤り率に沿い、しかもデータだけから求められます。谷は広いので、$k$ の細かい値はあまり重要ではありません。**モデル**パネルの**自動**も、検証データをどれだけよく予測できるかで選びます。</translation>
    </message>
    <message>
        <source>The held-out errors, the worst first</source>
        <translation>検証での誤りを、大きい順に</translation>
    </message>
    <message>
        <source>The held-out figure, since those rows were not used for fitting.</source>
        <translation>検証の値のまま。その行は学習に使っていないから。</translation>
    </message>
    <message>
        <source>The held-out patients no longer have a say in which genes are kept.</source>
        <translation>どの遺伝子を残すかに、検証用の患者が関わらなくなったから。</translation>
    </message>
    <message>
        <source>The held-out pictures come from the same writers as the training ones, on paper. Your drawings do not. A held-out figure holds only for new rows of the same kind, so test on the kind that you will meet.</source>
        <translation>検証用の画像は、学習用と同じ人たちが紙に書いたものです。あなたが描いた数字は違います。検証の値が当てはまるのは同じ種類の新しい行だけなので、実際に出会う種類のデータで試しましょう。</translation>
    </message>
    <message>
        <source>The held-out points come from other distributions.</source>
        <translation>検証データは別の分布から来ているから。</translation>
    </message>
    <message>
        <source>The hidden class</source>
        <translation>隠れるクラス</translation>
    </message>
    <message>
        <source>The histogram has too many cells for the data: {bins}^{features} cells for {rows:,} rows. In an empty cell the priors decide. Use fewer bins or fewer features.</source>
        <translation>データに対してヒストグラムのセルが多すぎます（{rows:,} サンプルに {bins}^{features} セル）。空のセルでは事前確率で決まります。ビンか特徴量を減らしてください。</translation>
    </message>
    <message>
        <source>The interval of the AUC is DeLong&apos;s, or Wilson&apos;s for an AUC of 1.</source>
        <translation>AUCの信頼区間はDeLong法（AUCが1のときはWilson法）による。</translation>
    </message>
    <message>
        <source>The interval of the AUC is DeLong&apos;s.</source>
        <translation>AUCの信頼区間はDeLong法による。</translation>
    </message>
    <message>
        <source>The intervals count {groups:,} groups, not {rows:,} rows.</source>
        <translation>区間は {rows:,} 行ではなく {groups:,} グループに基づきます。</translation>
    </message>
    <message>
        <source>The intervals count {rows:,} rows.</source>
        <translation>区間は {rows:,} 行に基づきます。</translation>
    </message>
    <message>
        <source>The kind of boundary: any smooth one, a straight one, or a cubic.</source>
        <translation>境界の種類です。任意の滑らかな曲線、直線、3次曲線から選びます。</translation>
    </message>
    <message>
        <source>The kurtosis b₂ = Σ_i |z_i|⁴ / n, of the whitened rows z. A Gaussian&apos;s is d (d + 2).</source>
        <translation>白色化した行 z の尖度 b₂ = Σ_i |z_i|⁴ / n。正規分布では d (d + 2) です。</translation>
    </message>
    <message>
        <source>The lab has changed since this sheet was made.</source>
        <translation>この答案の作成後に演習が変更されています。</translation>
    </message>
    <message>
        <source>The lab is ready. Each step is passed by its solution, and not before.</source>
        <translation>演習の準備ができました。どのステップも解答で合格し、その前には合格しません。</translation>
    </message>
    <message>
        <source>The lab&apos;s title</source>
        <translation>演習のタイトル</translation>
    </message>
    <message>
        <source>The label has {count:,} different values, and the limit is {limit} classes.</source>
        <translation>ラベルの値が {count:,} 種類あります。クラスの上限は {limit} 個です。</translation>
    </message>
    <message>
        <source>The larger variance</source>
        <translation>大きいほうの分散</translation>
    </message>
    <message>
        <source>The largest count, {n}, is taken as the number of trials.</source>
        <translation>最大の度数 {n} を試行回数としました。</translation>
    </message>
    <message>
        <source>The last class cannot be removed.</source>
        <translation>最後のクラスは削除できません。</translation>
    </message>
    <message>
        <source>The later axes are noise, so each class rebuilds its own digit worse.</source>
        <translation>後ろの軸は雑音なので、自分の数字の再構成が悪くなった。</translation>
    </message>
    <message>
        <source>The least and the greatest ratio, over all directions, of a class&apos;s SD to the pooled SD.</source>
        <translation>クラスの標準偏差と共通の標準偏差の比の、すべての方向での最小値と最大値です。</translation>
    </message>
    <message>
        <source>The length of $w$ is 1.3, and $f$ must change by 2, so the width is $2 / 1.3 = 1.54$. To widen the street is to shorten $w$, and that is what training does.</source>
        <translation>$w$ の長さは 1.3 で、$f$ は 2 変わる必要があるので、幅は $2 / 1.3 = 1.54$ です。通りを広げることは $w$ を短くすることで、学習が行うのはまさにそれです。</translation>
    </message>
    <message>
        <source>The length of the point&apos;s projection into the class&apos;s subspace</source>
        <translation>この点をクラスの部分空間に射影した長さ</translation>
    </message>
    <message>
        <source>The level&apos;s share of the class, with 1 added to each level&apos;s count</source>
        <translation>各水準の度数に 1 を加えて求めた、クラス内でのこの水準の割合</translation>
    </message>
    <message>
        <source>The likelihood is measured on the training rows, so it rewards overfitting. A component on a single row could even make it infinite, which is why the variances are given a floor.</source>
        <translation>尤度は学習データで測るので、過学習するほど高くなります。1つの行だけに乗った成分は、尤度を無限大にさえできます。分散に下限を設けてあるのはそのためです。</translation>
    </message>
    <message>
        <source>The likelihood of Flu is 260 / 400. Find that of Cold, and weigh each by its new prior.</source>
        <translation>インフルエンザの尤度は 260 / 400 です。かぜの尤度も求め、それぞれに新しい事前確率を掛けます。</translation>
    </message>
    <message>
        <source>The line between the means</source>
        <translation>平均を結ぶ方向</translation>
    </message>
    <message>
        <source>The line between the means gives the largest gap. Does it give the largest $J$ here?</source>
        <translation>平均の差が最大になるのは、平均を結ぶ方向です。ここでは $J$ も最大になるでしょうか。</translation>
    </message>
    <message>
        <source>The line of the right choice</source>
        <translation>正解の選択肢の行</translation>
    </message>
    <message>
        <source>The line with the least error on new points.</source>
        <translation>新しい点での誤りが最も少ない直線。</translation>
    </message>
    <message>
        <source>The line with the widest gap to both classes.</source>
        <translation>両方のクラスとの隙間が最も広い直線。</translation>
    </message>
    <message>
        <source>The list in the plot&apos;s title bar has one plane that you have not tried.</source>
        <translation>図のタイトルバーの一覧に、まだ試していない平面が1つあります。</translation>
    </message>
    <message>
        <source>The list is at the right of the **Fisher** panel. The map beside it shows the correlations between the features.</source>
        <translation>一覧は**フィッシャー**パネルの右側にあります。その隣の図は、特徴量どうしの相関を示しています。</translation>
    </message>
    <message>
        <source>The log odds are linear in the features.</source>
        <translation>対数オッズは特徴量の1次式です。</translation>
    </message>
    <message>
        <source>The logarithm of the determinant of the covariance that the model uses</source>
        <translation>モデルが使う共分散行列の行列式の対数</translation>
    </message>
    <message>
        <source>The loss of deciding {decided} for a row that is actually {actual}. Double-click to change it.</source>
        <translation>正解が{actual}のサンプルを{decided}と識別したときの損失です。ダブルクリックで変更します。</translation>
    </message>
    <message>
        <source>The lowest of many noisy estimates is partly luck, so the held-out points have helped to choose the model. Judge the chosen $k$ on points that had no part in the choice. **Automatic** does so, by choosing again inside each fold.</source>
        <translation>ばらつく多数の推定値の最小値には運が含まれ、検証データがモデルの選択に使われたことになります。選んだ $k$ は、選択に使っていない点で評価します。**自動**は、分割ごとに選び直すことでこれを行っています。</translation>
    </message>
    <message>
        <source>The lowest point is optimistic, because it is picked after seeing these errors, and so is the held-out figure of a size that you pick here. Automatic is not: each fold picks its own size.</source>
        <translation>最も低い点は、誤り率を見てから選ぶので楽観的です。ここで選んだ個数での検証の値も同様です。「自動」は分割ごとに個数を選ぶので、楽観的になりません。</translation>
    </message>
    <message>
        <source>The machine now fits a Gaussian to each class, just as QDA does.</source>
        <translation>QDA と同じように、各クラスに正規分布を当てはめるから。</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。日本語の案内は、一覧の先頭にあります。</translation>
    </message>
    <message>
        <source>The manual&apos;s pages</source>
        <translation>マニュアルのページ</translation>
    </message>
    <message>
        <source>The matrix on show</source>
        <translation>表示する行列</translation>
    </message>
    <message>
        <source>The mean and each eigenvector are pictures themselves.</source>
        <translation>平均も固有ベクトルも、それ自体が1枚の画像です。</translation>
    </message>
    <message>
        <source>The mean and the first principal components (m = {count}) keep {share:.1%} of the variance. Under each projection into a class&apos;s subspace is the share of the squared length that it keeps. Select a row anywhere to put it first.</source>
        <translation>平均と上位の主成分（m = {count}）で、分散の {share:.1%} が保たれます。部分空間への射影の下の数字は、長さの2乗のうち保たれる割合です。どのパネルで選択した行も、先頭に表示されます。</translation>
    </message>
    <message>
        <source>The mean and variances of the training rows as drawn.</source>
        <translation>描かれている学習データの平均と分散です。</translation>
    </message>
    <message>
        <source>The mean held-out error over all the repeats</source>
        <translation>すべての繰り返しでの検証の誤り率の平均</translation>
    </message>
    <message>
        <source>The mean of the rows. Click a plot, or type raw values.</source>
        <translation>サンプルの平均です。図をクリックするか、元の値を入力します。</translation>
    </message>
    <message>
        <source>The mean sets the variance</source>
        <translation>平均が分散を決める</translation>
    </message>
    <message>
        <source>The mean μ. Type a value, or drag the class&apos;s centre.</source>
        <translation>平均 μ です。値を入力するか、クラスの中心をドラッグします。</translation>
    </message>
    <message>
        <source>The mean, over the classes, of the area under each one&apos;s ROC curve against the rest</source>
        <translation>各クラス対その他のROC曲線下面積の平均</translation>
    </message>
    <message>
        <source>The mistakes are the two cells off the diagonal. Which of them holds sick people? Give a share, such as 0.5 or 50%.</source>
        <translation>誤りは、対角線上にない2つのセルです。病気の人が入っているのはどちらですか。0.5 や 50% のように割合で答えてください。</translation>
    </message>
    <message>
        <source>The mistakes are where the bells overlap. Which choice changes the bells themselves?</source>
        <translation>誤りは山が重なる所で起きます。山そのものを変えるのはどれですか。</translation>
    </message>
    <message>
        <source>The model after this step, on the plane of the regions plot.</source>
        <translation>このステップのあとのモデルを、識別領域の図と同じ平面に描いています。</translation>
    </message>
    <message>
        <source>The model gives each person a score, and we can lower the threshold for calling them Sick. The **ROC curve** shows every threshold: the recall (or **Sensitivity**), against the **false-positive rate**, the share of healthy people who are alarmed.</source>
        <translation>モデルは各人にスコアを付けるので、病気と判定するしきい値を下げることができます。**ROC曲線**は、すべてのしきい値について、再現率（**感度**）を**偽陽性率**に対して描いたものです。偽陽性率は、健康な人を誤って病気とする割合です。</translation>
    </message>
    <message>
        <source>The model has learnt from these rows, so the posteriors flatter it.</source>
        <translation>モデルはこれらの行で学習しているため、事後確率は実力より良く見えます。</translation>
    </message>
    <message>
        <source>The model has {count} features, but the shape of X is {shape}.</source>
        <translation>モデルの特徴量は {count} 個ですが、X の形状は {shape} です。</translation>
    </message>
    <message>
        <source>The model here is naive Bayes, with the table&apos;s own priors, 0.6 and 0.4. **Working** shows its **Fitted posterior** beside the **Exact posterior**, which comes from the cell&apos;s counts. The model adds 1 to each of its own counts, which changes little here.</source>
        <translation>ここでのモデルはナイーブベイズで、事前確率は表のとおり 0.6 と 0.4 です。**計算過程**には、その**推定事後確率**と、セルの人数から求めた**厳密な事後確率**が並びます。モデルは自分の数えた人数にそれぞれ 1 を足しますが、ここではほとんど影響しません。</translation>
    </message>
    <message>
        <source>The model is fitted to all the rows, as before. Only the test has changed, and it now asks the right question. Hold out whatever will be new in use: a specimen, a patient, a day or a hospital.

The points have moved because the plot places each one by the model that held it out.</source>
        <translation>モデルは前と同じく全部の行で学習しています。変わったのは試し方だけで、ようやく正しい問いになりました。検体、患者、測定日、病院など、実際に使うときに新しくなるものを単位にして検証しましょう。

点が動いたのは、その点を検証用に除いたモデルで位置を決めているためです。</translation>
    </message>
    <message>
        <source>The model is meant for specimens that it has never met. The rows of a **group** are always held out together.</source>
        <translation>このモデルは、一度も見たことのない検体に使うものです。同じ**グループ**の行は、必ずまとめて検証用になります。</translation>
    </message>
    <message>
        <source>The model is overfitted, so its accuracy is too high.</source>
        <translation>モデルが過学習していて、正解率が高く出すぎている。</translation>
    </message>
    <message>
        <source>The model is {model}. It was trained on {rows:,} samples in {count} classes.</source>
        <translation>{count}クラス、計{rows:,}サンプルを学習データとし、{model}で識別した。</translation>
    </message>
    <message>
        <source>The model looks its best just when it is at its worst. Twelve points barely span ten dimensions, so each fitted class is a thin pancake that holds its own points and misses new ones. This is **overfitting**. This lab shrinks a covariance only in a fold where it could not be inverted. Elsewhere, StatPR guards against few rows by itself.</source>
        <translation>モデルは、最も悪いときに最も良く見えます。12 点では 10 次元をかろうじて張れるだけなので、推定した各クラスは薄い円盤になり、自分の点は含んでも新しい点は外します。これが**過学習**です。この演習で収縮を行うのは、共分散行列の逆行列が求まらない分割だけです。演習の外では、行が少ないとき StatPR が自動で収縮を行います。</translation>
    </message>
    <message>
        <source>The model pools the two variances.</source>
        <translation>モデルが2つの分散を共通にしているから。</translation>
    </message>
    <message>
        <source>The model was learnt from all the training rows. Outside their range, it extrapolates.</source>
        <translation>モデルはすべての学習データから学習しました。その範囲外での予測は外挿です。</translation>
    </message>
    <message>
        <source>The model {model} has no option “{option}”.</source>
        <translation>モデル {model} に「{option}」というオプションはありません。</translation>
    </message>
    <message>
        <source>The model&apos;s decision regions and their boundaries</source>
        <translation>モデルの識別領域と識別境界</translation>
    </message>
    <message>
        <source>The model&apos;s search, on all the training rows. Each fold makes its own.</source>
        <translation>学習データ全体での、モデルの探索です。分割ごとにも探索します。</translation>
    </message>
    <message>
        <source>The most arrows to draw, longest first</source>
        <translation>描く矢印の最大数（長い順）</translation>
    </message>
    <message>
        <source>The most questions that the tree asks about one row.</source>
        <translation>1つの行について木が調べる条件の最大数です。</translation>
    </message>
    <message>
        <source>The most specific threshold that has at least this sensitivity</source>
        <translation>感度がこの値以上で、特異度が最も高いしきい値</translation>
    </message>
    <message>
        <source>The multinomial</source>
        <translation>多項分布</translation>
    </message>
    <message>
        <source>The naive shortcut</source>
        <translation>ナイーブな近道</translation>
    </message>
    <message>
        <source>The name of a figure must end in .png, .svg or .pdf.</source>
        <translation>図のファイル名は .png、.svg、.pdf のいずれかで終わる必要があります。</translation>
    </message>
    <message>
        <source>The name of a report must end in .html or .pdf, or in .xlsx for its tables.</source>
        <translation>レポートのファイル名の末尾は .html か .pdf（表だけなら .xlsx）にしてください。</translation>
    </message>
    <message>
        <source>The nearest neighbour</source>
        <translation>最近傍の1点</translation>
    </message>
    <message>
        <source>The new $w$ is $(1.5, 0.5, 1.6)$, which gives 1.61. An update always moves the row&apos;s own score the right way, by $z \cdot z$. But it may spoil other rows, so the count of wrong rows goes up as well as down.</source>
        <translation>新しい $w$ は $(1.5, 0.5, 1.6)$ で、答えは 1.61 です。更新は必ず、その行のスコアを $z \cdot z$ だけ正しい向きに動かします。しかしほかの行を誤らせることがあるので、誤った行の数は増えたり減ったりします。</translation>
    </message>
    <message>
        <source>The number of components was {count:,} ({share:.1%} of the variance).</source>
        <translation>成分数は{count:,}（累積寄与率{share:.1%}）とした。</translation>
    </message>
    <message>
        <source>The number of features</source>
        <translation>特徴量の数</translation>
    </message>
    <message>
        <source>The number of missing values was {count:,}.</source>
        <translation>欠損値は{count:,}個あった。</translation>
    </message>
    <message>
        <source>The number of rows with no value in this column</source>
        <translation>この列に値がない行の数</translation>
    </message>
    <message>
        <source>The number of trials. One gives Bernoulli classes.</source>
        <translation>試行回数です。1 にするとベルヌーイ分布になります。</translation>
    </message>
    <message>
        <source>The numeric features of each sample were transformed by {methods}.</source>
        <translation>各サンプルの数値の特徴量を、{methods}により変換した。</translation>
    </message>
    <message>
        <source>The odds become $0.25 \times e^{1.8} = 1.51$, and $1.51 / 2.51 = 0.60$. Each unit of $x_1$ multiplies the odds by the same **odds ratio**, $e^{w_1}$. What it adds to the posterior depends on where you start.</source>
        <translation>オッズは $0.25 \times e^{1.8} = 1.51$ になり、$1.51 / 2.51 = 0.60$ です。$x_1$ が 1 増えるごとに、オッズには同じ**オッズ比** $e^{w_1}$ が掛かります。事後確率がどれだけ増えるかは、出発点によります。</translation>
    </message>
    <message>
        <source>The odds start at 0.2 / 0.8. Adding to their logarithm multiplies them.</source>
        <translation>初めのオッズは 0.2 / 0.8 です。対数に足すことは、オッズに掛けることに当たります。</translation>
    </message>
    <message>
        <source>The only feature was {names}.</source>
        <translation>特徴量は{names}のみである。</translation>
    </message>
    <message>
        <source>The only term that is not linear in $x$ is the same for both classes.</source>
        <translation>$x$ の1次式でない唯一の項が、どちらのクラスでも同じだから。</translation>
    </message>
    <message>
        <source>The option “{option}” goes with “{step}”.</source>
        <translation>オプション「{option}」は「{step}」と一緒に使います。</translation>
    </message>
    <message>
        <source>The outpost is far out again. **Logistic regression** turns the linear function $a$ into a posterior. Each row costs $-\ln$ of the posterior of its own class.

$$P(B \mid x) = \frac{1}{1 + e^{-a}}$$</source>
        <translation>飛び地は再び遠くにあります。**ロジスティック回帰**は、線形関数 $a$ を事後確率に変換します。各行の損失は、自分のクラスの事後確率の $-\ln$ です。

$$P(B \mid x) = \frac{1}{1 + e^{-a}}$$</translation>
    </message>
    <message>
        <source>The p of the kurtosis, corrected for the sample&apos;s size</source>
        <translation>尖度の p 値（サンプル数で補正）</translation>
    </message>
    <message>
        <source>The p of the kurtosis, for large samples</source>
        <translation>尖度の p 値（大標本近似）</translation>
    </message>
    <message>
        <source>The p of the skewness, corrected for the sample&apos;s size</source>
        <translation>歪度の p 値（サンプル数で補正）</translation>
    </message>
    <message>
        <source>The p of the skewness, for large samples</source>
        <translation>歪度の p 値（大標本近似）</translation>
    </message>
    <message>
        <source>The page on show</source>
        <translation>表示するページ</translation>
    </message>
    <message>
        <source>The parameter along the curve</source>
        <translation>曲線の横軸のパラメータ</translation>
    </message>
    <message>
        <source>The part of ln p(x | k) that depends on both the counts and the class</source>
        <translation>ln p(x | k) のうち、度数とクラスの両方に依存する部分</translation>
    </message>
    <message>
        <source>The penalty on large weights. More smooths the boundary.</source>
        <translation>大きな重みへの罰則です。大きいほど境界は滑らかになります。</translation>
    </message>
    <message>
        <source>The perceptron stops only after a whole pass with no mistake. Here the curve of **Rows wrong** has not yet reached 0.</source>
        <translation>パーセプトロンが止まるのは、誤りなしで全部の行を一巡したときだけです。ここでは、**誤った行の数**の曲線がまだ 0 に届いていません。</translation>
    </message>
    <message>
        <source>The permutation test gave p = {p}.</source>
        <translation>並べ替え検定の結果はp = {p}であった。</translation>
    </message>
    <message>
        <source>The pixels in each row of the image, which the features fill in their order</source>
        <translation>画像の横の画素数です。特徴量を順に並べます</translation>
    </message>
    <message>
        <source>The plain mean over the classes.</source>
        <translation>クラスについての単純平均です。</translation>
    </message>
    <message>
        <source>The plane already holds every feature.</source>
        <translation>この平面はすでに全特徴量を含んでいます。</translation>
    </message>
    <message>
        <source>The plane beats every random projection.</source>
        <translation>平面が、どのランダムな射影よりも良い。</translation>
    </message>
    <message>
        <source>The plane keeps 100% of $J$.</source>
        <translation>平面に $J$ の 100% が残る。</translation>
    </message>
    <message>
        <source>The plane of most variance</source>
        <translation>分散が最大の平面</translation>
    </message>
    <message>
        <source>The plane on show</source>
        <translation>表示する平面</translation>
    </message>
    <message>
        <source>The plane was fitted to these very labels.</source>
        <translation>平面を、まさにこのラベルに合わせて求めた。</translation>
    </message>
    <message>
        <source>The plots are slices of the full models. Click one to use it.</source>
        <translation>図はモデル全体の断面です。クリックするとその手順を使います。</translation>
    </message>
    <message>
        <source>The point&apos;s distance from the origin. The score is the square of the two lengths&apos; ratio</source>
        <translation>原点からこの点までの距離です。スコアは、2つの長さの比の2乗です</translation>
    </message>
    <message>
        <source>The point: a value for each feature, with spaces between</source>
        <translation>点: 各特徴量の値を空白で区切ります</translation>
    </message>
    <message>
        <source>The pooled covariance cannot be estimated, so rows are ranked but not tested</source>
        <translation>共通の共分散行列を推定できないため、行に順位を付けるだけで検定はしません</translation>
    </message>
    <message>
        <source>The pooled covariance divides by {formula} = {divisor}.</source>
        <translation>共通の共分散行列は {formula} = {divisor} で割っています。</translation>
    </message>
    <message>
        <source>The pooled covariance is singular</source>
        <translation>共通の共分散行列が特異である</translation>
    </message>
    <message>
        <source>The pooled covariance is singular, so it has a Ledoit-Wolf shrinkage of {amount:.3g}.</source>
        <translation>共通の共分散行列が正則でないため、Ledoit-Wolf 法で {amount:.3g} だけ収縮しました。</translation>
    </message>
    <message>
        <source>The pooled covariance is singular, so the χ² test does not apply.</source>
        <translation>共通の共分散行列が正則でないため、χ² 検定は使えません。</translation>
    </message>
    <message>
        <source>The pooled within-class scatter, divided by {divisor}.</source>
        <translation>クラス内変動行列 ÷ {divisor} です。</translation>
    </message>
    <message>
        <source>The positive class is decided from this posterior up. Setting it sets the losses. There is none where no one number describes them.</source>
        <translation>事後確率がこの値以上のとき陽性と判定します。設定すると損失が決まります。損失を1つの数で表せないときは「なし」です。</translation>
    </message>
    <message>
        <source>The positive class was “{name}”.</source>
        <translation>陽性クラスは「{name}」とした。</translation>
    </message>
    <message>
        <source>The positive class, or else the one that stands out most. ↑: its values are higher. ↓: lower.</source>
        <translation>陽性のクラス、または最も際立つクラスです。↑ は値が高いこと、↓ は低いことを表します。</translation>
    </message>
    <message>
        <source>The posteriors are too sure</source>
        <translation>事後確率は過信気味です</translation>
    </message>
    <message>
        <source>The posteriors have a Brier score of {value}.</source>
        <translation>事後確率のBrierスコアは{value}。</translation>
    </message>
    <message>
        <source>The predictions for the samples that are open in Predict</source>
        <translation>「予測」で開いているサンプルの識別結果</translation>
    </message>
    <message>
        <source>The present procedure is kept already.</source>
        <translation>現在の手順はすでに残してあります。</translation>
    </message>
    <message>
        <source>The prior changes nobody&apos;s rank by score.</source>
        <translation>事前確率は、誰のスコアの順位も変えないから。</translation>
    </message>
    <message>
        <source>The prior changes nobody&apos;s verdict.</source>
        <translation>事前確率は、誰の判定も変えないから。</translation>
    </message>
    <message>
        <source>The prior is at the right, under the losses. Then look at **Sensitivity**, the share of faulty pumps that are caught, and at **Accuracy at the priors**.</source>
        <translation>事前確率は右側、損失行列の下にあります。設定したら、検出できた故障の割合である**感度**と、**事前確率での正解率**を見てください。</translation>
    </message>
    <message>
        <source>The prior probabilities were equal.</source>
        <translation>事前確率は全クラスで等しいとした。</translation>
    </message>
    <message>
        <source>The prior probabilities were set to {priors}, in the order above.</source>
        <translation>事前確率は、上記の順に{priors}とした。</translation>
    </message>
    <message>
        <source>The prior probabilities were the classes&apos; shares of the training samples.</source>
        <translation>事前確率は、学習データにおける各クラスの割合とした。</translation>
    </message>
    <message>
        <source>The priors are equal again, and every mistake costs 1. Most mistakes happen near the boundary, where the posteriors are close to one half. With a **reject** option, such pumps go to an engineer instead.</source>
        <translation>事前確率は再び等しく、どの誤りの損失も 1 です。誤りの多くは、事後確率が 0.5 に近い識別境界の付近で起きます。**リジェクト**を使うと、そのようなポンプは技術者に回されます。</translation>
    </message>
    <message>
        <source>The priors are now 0.8 for Sound and 0.2 for Faulty, and a false alarm costs 1. If a missed fault costs $L$, we decide Faulty when

$$L \, P_2 \, p(x \mid 2) &gt; P_1 \, p(x \mid 1)$$</source>
        <translation>事前確率は正常が 0.8、故障が 0.2 で、誤検出の損失は 1 です。見逃しの損失を $L$ とすると、次のときに故障と識別します。

$$L \, P_2 \, p(x \mid 2) &gt; P_1 \, p(x \mid 1)$$</translation>
    </message>
    <message>
        <source>The priors must add up to 1, and these add up to {total:.4g}.</source>
        <translation>事前確率の合計は 1 である必要がありますが、{total:.4g} になっています。</translation>
    </message>
    <message>
        <source>The priors would be 0.8 and 0.2. Multiply each density by its prior, and divide Faulty&apos;s product by the sum.</source>
        <translation>事前確率は 0.8 と 0.2 になります。各密度に事前確率を掛け、故障の積を合計で割ります。</translation>
    </message>
    <message>
        <source>The probabilities are multiplied, so a single blue ball would rule out urn A altogether, however well the other nineteen fit. Never having seen something does not make it impossible.</source>
        <translation>確率は掛け合わされるので、残りの19個がどれほどよく合っていても、青い玉1つで壺 A の可能性が消えてしまいます。見たことがないからといって、起こりえないわけではありません。</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>注目点</translation>
    </message>
    <message>
        <source>The probe. Click a plot, or type its raw values.</source>
        <translation>注目点です。図をクリックするか、元の値を入力します。</translation>
    </message>
    <message>
        <source>The product of the numeric features&apos; Gaussian densities</source>
        <translation>数値の特徴量それぞれの正規分布の密度の積</translation>
    </message>
    <message>
        <source>The product of the two standard deviations</source>
        <translation>2つの標準偏差の積</translation>
    </message>
    <message>
        <source>The product of the two variances</source>
        <translation>2つの分散の積</translation>
    </message>
    <message>
        <source>The project uses the model “{model}”, which this StatPR does not have.</source>
        <translation>このプロジェクトのモデル「{model}」は、この StatPR にはありません。</translation>
    </message>
    <message>
        <source>The question to predict</source>
        <translation>予想させる問い</translation>
    </message>
    <message>
        <source>The ranking, the coefficients and the canonical plot</source>
        <translation>順位、係数、正準プロット</translation>
    </message>
    <message>
        <source>The rate θ, which is also the mean</source>
        <translation>発生率 θ（平均と同じ値）</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>The right model is not always the best one to use. You will starve two classifiers of data, and learn to tell three errors apart: on the training points, on held-out points, and in truth.</source>
        <translation>正しいモデルが、使うのに最良とは限りません。2つの識別器に与えるデータを減らし、学習データでの誤り率、検証データでの誤り率、真の誤り率の3つを区別できるようになりましょう。</translation>
    </message>
    <message>
        <source>The right one is on line</source>
        <translation>正解の行番号</translation>
    </message>
    <message>
        <source>The rounds are independent, so for each coin their probabilities multiply.</source>
        <translation>2回の結果は独立なので、コインごとに確率を掛け合わせます。</translation>
    </message>
    <message>
        <source>The row&apos;s part in the validation, or why it is left out.</source>
        <translation>検証でのこの行の役割、または除かれた理由です。</translation>
    </message>
    <message>
        <source>The rows are few for the features</source>
        <translation>特徴量の数に対して行が少ない</translation>
    </message>
    <message>
        <source>The rows are grouped, so p and q count each group once.</source>
        <translation>行がグループになっているため、p と q は各グループを1つと数えます。</translation>
    </message>
    <message>
        <source>The rows are no more than the features, so many weights fit equally well. The shortest are taken.</source>
        <translation>行の数が特徴量の数以下なので、同じだけ当てはまる重みが多数あります。ノルムが最小のものを使います。</translation>
    </message>
    <message>
        <source>The rows are so far from the origin that they all point one way, and subspaces cannot part them.</source>
        <translation>データが原点から遠く、どの行もほぼ同じ向きになるため、部分空間では区別できません。</translation>
    </message>
    <message>
        <source>The rows changed in the meantime, so this edit was not made.</source>
        <translation>入力中に行が変わったため、この編集は行いませんでした。</translation>
    </message>
    <message>
        <source>The rows of each class, in the table&apos;s order. Click one to select it.</source>
        <translation>各クラスの行を、表の順に並べています。クリックすると選択できます。</translation>
    </message>
    <message>
        <source>The rows of “{name}” do not spread in every direction, so they cannot take another covariance.</source>
        <translation>「{name}」のサンプルには広がりのない方向があるため、共分散行列を変更できません。</translation>
    </message>
    <message>
        <source>The rows on show</source>
        <translation>表示する行</translation>
    </message>
    <message>
        <source>The rows that the tables count</source>
        <translation>表で数えるサンプル</translation>
    </message>
    <message>
        <source>The rows themselves</source>
        <translation>元の行</translation>
    </message>
    <message>
        <source>The rows times the classes are more than {limit:,}, which is the limit. Use fewer rows or classes.</source>
        <translation>行数とクラス数の積が上限の {limit:,} を超えています。行かクラスを減らしてください。</translation>
    </message>
    <message>
        <source>The rows&apos; weights are not whole numbers, so each row counts once.</source>
        <translation>行の重みが整数でないため、各行を 1 回ずつ数えました。</translation>
    </message>
    <message>
        <source>The rule is this: along each direction, ask which class is broader. Far out along that direction, the broader class wins.</source>
        <translation>方向ごとに、どちらのクラスが広いかを考えます。その方向の遠くでは、広いほうのクラスが選ばれます。</translation>
    </message>
    <message>
        <source>The same change under LDA</source>
        <translation>LDA で同じ変更をする</translation>
    </message>
    <message>
        <source>The same covariance after the three steps: the identity.</source>
        <translation>3つの手順の後の共分散行列で、単位行列になります。</translation>
    </message>
    <message>
        <source>The same rows, as the plane turns from two features to Fisher&apos;s.</source>
        <translation>2つの特徴量の平面からフィッシャー平面へ回したときの、同じサンプルです。</translation>
    </message>
    <message>
        <source>The samples that are open in the Predict panel</source>
        <translation>「予測」パネルで開いているサンプル</translation>
    </message>
    <message>
        <source>The samples were saved without these columns: {columns}. Open their file again.</source>
        <translation>保存された新しいサンプルには次の列がありません: {columns}。元のファイルをもう一度開いてください。</translation>
    </message>
    <message>
        <source>The saved progress could not be read, so the lab starts afresh.</source>
        <translation>保存された進み具合を読み込めなかったため、演習を最初から始めます。</translation>
    </message>
    <message>
        <source>The saved state does not fit this step&apos;s data.</source>
        <translation>保存された状態がこのステップのデータと合いません。</translation>
    </message>
    <message>
        <source>The scatter of all training rows, divided by {divisor}.</source>
        <translation>全学習データの変動行列 ÷ {divisor} です。</translation>
    </message>
    <message>
        <source>The scikit-learn model failed. {reason}</source>
        <translation>scikit-learn のモデルでエラーが起きました。{reason}</translation>
    </message>
    <message>
        <source>The score is a ratio of two squared lengths. Which change scales both alike?</source>
        <translation>スコアは、2つの長さの2乗の比です。両方を同じ倍率で変えるのはどれでしょうか。</translation>
    </message>
    <message>
        <source>The script cannot hold your own model, {model}. It will have a line, own_model, for you to fill in.</source>
        <translation>スクリプトには自分のモデル {model} を含められません。own_model の行を自分で書き換えてください。</translation>
    </message>
    <message>
        <source>The second class</source>
        <translation>2つ目のクラス</translation>
    </message>
    <message>
        <source>The seed gives other rows here, so the saved rows were opened as a table.</source>
        <translation>この環境では同じシードから別のサンプルが生成されるため、保存されたサンプルを表として開きました。</translation>
    </message>
    <message>
        <source>The selection was limited to {count:,} of them.</source>
        <translation>選択する数の上限は{count:,}個とした。</translation>
    </message>
    <message>
        <source>The shape of the boundary</source>
        <translation>識別境界の形</translation>
    </message>
    <message>
        <source>The shape of the window.</source>
        <translation>窓の形です。</translation>
    </message>
    <message>
        <source>The share of each class&apos;s measured rows that falls in each bin.</source>
        <translation>各クラスの測定値のある行のうち、各区間に入る割合です。</translation>
    </message>
    <message>
        <source>The share of its within-class variance that the other features in the analysis leave unexplained.</source>
        <translation>クラス内分散のうち、投入済みの他の特徴量では説明できない割合です。</translation>
    </message>
    <message>
        <source>The share of the class&apos;s rows that have this level.</source>
        <translation>このクラスの行のうち、この水準である行の割合です。</translation>
    </message>
    <message>
        <source>The share of the folds that chose this feature, each from its own training rows.</source>
        <translation>それぞれの学習データからこの特徴量を選んだ分割の割合です。</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” was read. The sheets are: {sheets}.</source>
        <translation>シート「{sheet}」を読み込みました。シートの一覧: {sheets}。</translation>
    </message>
    <message>
        <source>The skewness b₁ = Σ_ij (z_i · z_j)³ / n², of the whitened rows z. A Gaussian&apos;s is 0.</source>
        <translation>白色化した行 z の歪度 b₁ = Σ_ij (z_i · z_j)³ / n²。正規分布では 0 です。</translation>
    </message>
    <message>
        <source>The small knobs on an ellipse stretch and turn it. The numbers in the **Classes** panel follow.</source>
        <translation>楕円の小さなつまみで、楕円を伸ばしたり回したりできます。**クラス**パネルの数値も一緒に変わります。</translation>
    </message>
    <message>
        <source>The smallest convex polygon round each class</source>
        <translation>各クラスを囲む最小の凸多角形</translation>
    </message>
    <message>
        <source>The solution does not pass. {reason}</source>
        <translation>解答が判定に合格しません。{reason}</translation>
    </message>
    <message>
        <source>The solver was stopped before it converged. Lower the cost C, or standardize.</source>
        <translation>収束する前に計算を打ち切りました。コスト C を下げるか、標準化してください。</translation>
    </message>
    <message>
        <source>The space in which the model is fitted</source>
        <translation>モデルを学習する空間</translation>
    </message>
    <message>
        <source>The space of the scree plot and the correlations</source>
        <translation>スクリープロットと相関行列の空間</translation>
    </message>
    <message>
        <source>The splitter puts rows with the same “{column}” in different folds, which would flatter the model. Use one that keeps groups whole, such as StratifiedGroupKFold, or give group=&quot;none&quot;.</source>
        <translation>この分割器は「{column}」が同じ行を別々の分割に入れるため、モデルが実際より良く見えます。StratifiedGroupKFold のようにグループを分けないものを使うか、group=&quot;none&quot; を指定してください。</translation>
    </message>
    <message>
        <source>The spread comes from the folds alone. The rows are the same, so the intervals do not narrow.</source>
        <translation>このばらつきは分割だけによるものです。行は同じなので、信頼区間は狭くなりません。</translation>
    </message>
    <message>
        <source>The spread of this class alone, in the original units. QDA uses it for this class.</source>
        <translation>QDA がこのクラスに使う、このクラスだけのばらつきです（元の単位）。</translation>
    </message>
    <message>
        <source>The spread within the classes, in the original units. LDA uses it for every class.</source>
        <translation>LDA が全クラスに使う、クラス内のばらつきです（元の単位）。</translation>
    </message>
    <message>
        <source>The square roots of the two variances are 0.3 and 0.065. Divide $\Sigma_{12}$ by their product.</source>
        <translation>2つの分散の平方根は 0.3 と 0.065 です。$\Sigma_{12}$ をその積で割ります。</translation>
    </message>
    <message>
        <source>The squared Mahalanobis distance from the class&apos;s mean, after the steps: (x − μ)ᵀ Σ⁻¹ (x − μ).</source>
        <translation>前処理後の、クラス平均からのマハラノビス距離の2乗: (x − μ)ᵀ Σ⁻¹ (x − μ)。</translation>
    </message>
    <message>
        <source>The squared gap and the scatter both grow four times. Only the direction counts, and its sign does not, which is why the curve needs only 180°. Programs scale $w$ differently, so compare ratios of its components.</source>
        <translation>平均の差の2乗も変動も4倍になります。効くのは方向だけで符号も関係ないため、曲線は 180° 分で足ります。$w$ の長さの決め方はソフトウェアによって違うので、成分の比で比べましょう。</translation>
    </message>
    <message>
        <source>The squared terms of $g_A - g_B$ are $x^T (\Sigma_A^{-1} - \Sigma_B^{-1}) x$. With equal covariances they cancel, and what is left is linear. This is the assumption behind LDA.</source>
        <translation>$g_A - g_B$ の2次の項は $x^T (\Sigma_A^{-1} - \Sigma_B^{-1}) x$ です。共分散行列が等しければこれが消え、1次式が残ります。これが LDA の仮定です。</translation>
    </message>
    <message>
        <source>The standard errors ignore what the steps learnt from these rows.</source>
        <translation>標準誤差は、前段の処理がこれらの行から学習したことを考慮していません。</translation>
    </message>
    <message>
        <source>The standard errors take the rows of a group as independent.</source>
        <translation>標準誤差は、同じグループの行も独立とみなしています。</translation>
    </message>
    <message>
        <source>The start: seeded guesses</source>
        <translation>初期値：シードで決めた推測</translation>
    </message>
    <message>
        <source>The step on show</source>
        <translation>表示する手順</translation>
    </message>
    <message>
        <source>The step ranks the genes by a poorer measure than your colleague&apos;s.</source>
        <translation>このステップは、同僚より劣る尺度で順位づけするから。</translation>
    </message>
    <message>
        <source>The step that is being edited</source>
        <translation>編集中のステップ</translation>
    </message>
    <message>
        <source>The step “{name}” works along each row, and needs at least {count} numeric features.</source>
        <translation>ステップ「{name}」は各行に沿って計算するため、数値の特徴量が {count} 個以上必要です。</translation>
    </message>
    <message>
        <source>The step “{title}” was applied.</source>
        <translation>前処理として「{title}」を適用した。</translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation>ステップのタイトル</translation>
    </message>
    <message>
        <source>The steps before the model, and which features matter</source>
        <translation>モデルの前のステップと、重要な特徴量</translation>
    </message>
    <message>
        <source>The steps saw their classes, so they part better than new rows will.</source>
        <translation>ステップはこれらの行のクラスを使って学習したため、新しい行よりもよく分かれて見えます。</translation>
    </message>
    <message>
        <source>The sum of all four entries</source>
        <translation>4つの成分すべての和</translation>
    </message>
    <message>
        <source>The sum of the kernel over this class&apos;s training rows</source>
        <translation>このクラスの学習データについてのカーネルの和</translation>
    </message>
    <message>
        <source>The sum of the two standard deviations</source>
        <translation>2つの標準偏差の和</translation>
    </message>
    <message>
        <source>The sum of the two variances</source>
        <translation>2つの分散の和</translation>
    </message>
    <message>
        <source>The sum of the variances is the mean squared distance from the centre, and a rotation changes no distance. So decorrelating alone cannot help a classifier that works on plain distances.</source>
        <translation>分散の和は中心からの距離の2乗の平均で、回転は距離を変えません。そのため、普通の距離を使う識別器は、無相関化だけでは良くなりません。</translation>
    </message>
    <message>
        <source>The sums of squares divide by K − 1 = {top} and N − K = {bottom}, so F has no units.</source>
        <translation>平方和を K − 1 = {top} と N − K = {bottom} で割るため、F に単位はありません。</translation>
    </message>
    <message>
        <source>The symptoms partly repeat each other, and each is counted as fresh evidence.</source>
        <translation>2つの症状は情報が一部重なるのに、別々の証拠として数えるから。</translation>
    </message>
    <message>
        <source>The table starts at line {line}; the text above was skipped.</source>
        <translation>表は {line} 行目から始まります。それより上は読み飛ばしました。</translation>
    </message>
    <message>
        <source>The table was edited by hand, and differs from its source.</source>
        <translation>表は手作業で編集されており、元のデータとは異なる。</translation>
    </message>
    <message>
        <source>The table, the columns&apos; roles, the gaps, and each feature by class</source>
        <translation>表、列の役割、欠損、特徴量のクラス別分布</translation>
    </message>
    <message>
        <source>The terms are in the model&apos;s own space ({space}).</source>
        <translation>各項はモデルの空間（{space}）での値です。</translation>
    </message>
    <message>
        <source>The terms are those of the point after the model&apos;s steps.</source>
        <translation>各項は、モデルの前処理を通した後の点についての値です。</translation>
    </message>
    <message>
        <source>The test file {name} has no label column.</source>
        <translation>テストファイル {name} にラベルの列がありません。</translation>
    </message>
    <message>
        <source>The test has no units, and always divides by n − 1 and N − K.</source>
        <translation>この検定に単位はなく、常に n − 1 と N − K で割ります。</translation>
    </message>
    <message>
        <source>The test now finds nearly nine in ten of the sick. Someone who is called Sick has another question: how likely is it to be true? That is the **precision**, where FP counts the false positives:

$$\text{precision} = \frac{TP}{TP + FP}$$</source>
        <translation>この検査は、病気の人の9割近くを見つけます。一方、病気と判定された人が知りたいのは、それが本当である確率です。これが**適合率**（precision）です。FP は偽陽性の数です。

$$\text{precision} = \frac{TP}{TP + FP}$$</translation>
    </message>
    <message>
        <source>The text was read as {encoding}. If a name looks garbled, choose the encoding.</source>
        <translation>テキストを {encoding} として読みました。名前が文字化けしている場合は、文字コードを選んでください。</translation>
    </message>
    <message>
        <source>The text. It can hold **bold**, *italic*, $x^2$ and lines that begin with “- ”.</source>
        <translation>本文です。**太字**、*斜体*、$x^2$、「- 」で始まる箇条書きが使えます。</translation>
    </message>
    <message>
        <source>The threshold, losses and rejection play no part.</source>
        <translation>しきい値・損失・リジェクトは使いません。</translation>
    </message>
    <message>
        <source>The tighter class wins inside the circle. The broader class wins everywhere else, even on the far side of A, because its density falls off more slowly.</source>
        <translation>円の内側では、ばらつきの小さいクラスが勝ちます。それ以外では、A の向こう側でさえ、ばらつきの大きいクラスが勝ちます。密度の減り方が緩やかだからです。</translation>
    </message>
    <message>
        <source>The total is the sum of the diagonal. Give a share, such as 0.5 or 50%.</source>
        <translation>全体は対角成分の和です。0.5 や 50% のように割合で答えてください。</translation>
    </message>
    <message>
        <source>The training accuracy is still high, but the held-out figure is now 50% plus luck. With so few patients, luck can add or take away 20 points or more. Whatever looks at the classes must happen inside the folds: selecting, tuning, and choosing a model too.</source>
        <translation>学習データの正解率は高いままですが、検証の値は 50% に運を加えたものになりました。患者がこれほど少ないと、運だけで 20 ポイント以上も上下します。クラスを見る作業は、特徴選択も、パラメータの調整も、モデルの選択も、すべて分割の中で行う必要があります。</translation>
    </message>
    <message>
        <source>The training rows after any preparation. A thick line is a class&apos;s mean.</source>
        <translation>前処理後の学習データです。太線はクラスの平均です。</translation>
    </message>
    <message>
        <source>The training rows along w. Each bar spans a mean ± one deviation.</source>
        <translation>w に射影した学習データです。横棒は平均 ± 標準偏差を示します。</translation>
    </message>
    <message>
        <source>The training samples were grouped by “{column}” ({count:,} groups).</source>
        <translation>学習データは「{column}」によりグループ化した（{count:,}グループ）。</translation>
    </message>
    <message>
        <source>The true boundary is midway between the means, at 5.5. More data only brings the fitted one nearer to it, and moving it adds more mistakes than it saves. The 16% is the **Bayes error**: only a better measurement can lower it.</source>
        <translation>真の識別境界は平均の中点 5.5 です。データを増やしても学習した識別境界がそこに近づくだけで、境界を動かせば、減る誤りより増える誤りのほうが多くなります。この 16% が**ベイズ誤り率**で、下げられるのは、より良い測定だけです。</translation>
    </message>
    <message>
        <source>The true covariance Σ, from which the class&apos;s rows are drawn.</source>
        <translation>クラスのサンプルを生成する、真の共分散行列 Σ です。</translation>
    </message>
    <message>
        <source>The truth is known only for generated classes.</source>
        <translation>真の分布が分かるのは、生成したクラスだけです。</translation>
    </message>
    <message>
        <source>The turn is small here. Tick and untick it a few times, watching the plot and then the table.</source>
        <translation>ここでの回転はわずかです。チェックを何度か切り替え、図と表を順に見てください。</translation>
    </message>
    <message>
        <source>The two centres differ only from left to right. Along which direction do they cast the same shadow?</source>
        <translation>2つの中心は左右にずれているだけです。影が同じ位置に落ちるのは、どの方向でしょうか。</translation>
    </message>
    <message>
        <source>The two classes now share one covariance, so reshaping one reshapes both. Here $w$ lies along the line between the means.</source>
        <translation>2つのクラスの共分散行列は共通になっていて、一方を変形すると両方が変わります。$w$ は平均を結ぶ方向を向いています。</translation>
    </message>
    <message>
        <source>The two dot products are the coordinates of $x$ in the subspace. Square them.</source>
        <translation>2つの内積が、部分空間での $x$ の座標です。それぞれを2乗します。</translation>
    </message>
    <message>
        <source>The two symptoms sort the patients into four **cells**. Patients in one cell look alike, so a rule must give them all the same diagnosis.</source>
        <translation>2つの症状によって、患者は4つの**セル**に分かれます。同じセルの患者は見分けがつかないので、どんな規則も全員に同じ診断を下すしかありません。</translation>
    </message>
    <message>
        <source>The values are far from zero, so a term common to all the classes is left out.</source>
        <translation>値が 0 から遠いため、全クラスに共通の項を省いています。</translation>
    </message>
    <message>
        <source>The variance along each eigenvector.</source>
        <translation>各固有ベクトルの方向の分散です。</translation>
    </message>
    <message>
        <source>The variance is $n \theta (1 - \theta)$, which peaks at 2.5 for a fair coin. So two classes with different means usually have different variances too.</source>
        <translation>分散は $n \theta (1 - \theta)$ で、偏りのない硬貨のとき最大の 2.5 になります。そのため、平均が異なる2クラスは、たいてい分散も異なります。</translation>
    </message>
    <message>
        <source>The variance is in the row Day and the column Day. Take its square root.</source>
        <translation>分散は「昼」の行、「昼」の列にあります。その平方根を求めます。</translation>
    </message>
    <message>
        <source>The weight now adds almost nothing to the distance.</source>
        <translation>重さが距離にほとんど効かなくなった。</translation>
    </message>
    <message>
        <source>The weight now swamps the diameter in the distance.</source>
        <translation>距離の中で、重さが直径を圧倒するようになった。</translation>
    </message>
    <message>
        <source>The weights lost their last digits to rounding.</source>
        <translation>重さの下の桁が丸めで失われた。</translation>
    </message>
    <message>
        <source>The weights play the part of priors.</source>
        <translation>重みが事前確率の役割をします。</translation>
    </message>
    <message>
        <source>The weights start at zero, and the constants at the shares.</source>
        <translation>重みは 0 から、定数項はクラス比率から始めます。</translation>
    </message>
    <message>
        <source>The whole cloud&apos;s covariance has two parts: the spread within the classes, and the spread of their means. Whitening rounds the *sum*. A class comes out round only if the means coincide, or happen to be spread in the class&apos;s own shape.</source>
        <translation>雲全体の共分散行列は、クラス内のばらつきと、クラス平均のばらつきからなります。白色化が丸くするのはその*和*です。クラスが丸くなるのは、平均が一致するときか、平均がたまたまクラスと同じ形に散らばっているときだけです。</translation>
    </message>
    <message>
        <source>The widest street</source>
        <translation>いちばん広い通り</translation>
    </message>
    <message>
        <source>The wines on the wrong colour are not counted.</source>
        <translation>違う色の上にあるワインは数えられていない。</translation>
    </message>
    <message>
        <source>The workbook has no sheet of cells.</source>
        <translation>ブックにセルのあるシートがありません。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “{sheet}”. Its sheets are: {sheets}.</source>
        <translation>ブックにシート「{sheet}」がありません。シートの一覧: {sheets}。</translation>
    </message>
    <message>
        <source>The workbook has this table for the other classes too.</source>
        <translation>他のクラスの表は Excel ブックにあります。</translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet</source>
        <translation>ブックのシート</translation>
    </message>
    <message>
        <source>The working at this point</source>
        <translation>この点での計算過程</translation>
    </message>
    <message>
        <source>The wrong model</source>
        <translation>間違ったモデル</translation>
    </message>
    <message>
        <source>The wrong model again</source>
        <translation>再び、間違ったモデル</translation>
    </message>
    <message>
        <source>The {name} file cannot be read: it is damaged, or has a password.</source>
        <translation>{name} ファイルを読めません。破損しているか、パスワードが設定されています。</translation>
    </message>
    <message>
        <source>The {shown} nearest pairs are shown.</source>
        <translation>最も近い {shown} 組を示します。</translation>
    </message>
    <message>
        <source>The {shown} of {width} features with the largest F are shown.</source>
        <translation>{width} 個の特徴量のうち、F が大きい {shown} 個を示します。</translation>
    </message>
    <message>
        <source>The {shown} of {width} features with the largest standardized weights are shown.</source>
        <translation>{width} 個の特徴量のうち、標準化した重みが大きい {shown} 個を示します。</translation>
    </message>
    <message>
        <source>Their numbers are small beside those of proline.</source>
        <translation>プロリンに比べて値が小さいから。</translation>
    </message>
    <message>
        <source>Their table needs these columns, in any order: {columns}.</source>
        <translation>表には次の列が必要です（順序は問いません）: {columns}。</translation>
    </message>
    <message>
        <source>There are $\binom{10}{4} = 210$ orders for the four heads, each with probability $0.3^4 \times 0.7^6$.</source>
        <translation>4回の表の並び方は $\binom{10}{4} = 210$ 通りで、それぞれの確率は $0.3^4 \times 0.7^6$ です。</translation>
    </message>
    <message>
        <source>There are 500 points in each class. Look at the errors at the foot of **Metrics**. With a million points, what would QDA&apos;s true error be?</source>
        <translation>各クラスに 500 点あります。**評価指標**の下端にある誤り率を見てください。100万点あれば、QDA の真の誤り率はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>There are as many as before.</source>
        <translation>変わらない。</translation>
    </message>
    <message>
        <source>There are fewer.</source>
        <translation>減る。</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>増える。</translation>
    </message>
    <message>
        <source>There are no complete rows to work on.</source>
        <translation>値のそろった行がありません。</translation>
    </message>
    <message>
        <source>There are no predictions yet.</source>
        <translation>予測結果はまだありません。</translation>
    </message>
    <message>
        <source>There are no rows of data: the table is empty.</source>
        <translation>表が空で、データの行がありません。</translation>
    </message>
    <message>
        <source>There are now $2^{20}$ cells, over a million, and nearly all are empty. A table is exact only for the patients in it. Naive Bayes needs just 20 shares for each illness, and 1,000 patients estimate those well.</source>
        <translation>セルは $2^{20}$ 個、100 万を超え、そのほとんどが空です。表が厳密なのは、そこに載っている患者についてだけです。ナイーブベイズなら病気ごとに 20 個の割合があればよく、1,000 人で十分に推定できます。</translation>
    </message>
    <message>
        <source>There are now 8 dimensions. With more, each subspace rebuilds its own digit better still.</source>
        <translation>いまの次元数は 8 です。増やせば、各部分空間は自分の数字をさらによく再構成します。</translation>
    </message>
    <message>
        <source>There are only {count:,} training rows, so all of them vote.</source>
        <translation>学習データが {count:,} サンプルしかないため、すべてが投票します。</translation>
    </message>
    <message>
        <source>There is no class “{name}”.</source>
        <translation>「{name}」というクラスはありません。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. `statpr analyze FILE` works without one.</source>
        <translation>ウィンドウを開くディスプレイがありません。`statpr analyze FILE` はディスプレイなしで使えます。</translation>
    </message>
    <message>
        <source>There is no earlier page.</source>
        <translation>前のページはありません。</translation>
    </message>
    <message>
        <source>There is no header, so the columns are named by number.</source>
        <translation>見出しがないため、列には番号で名前を付けました。</translation>
    </message>
    <message>
        <source>There is no option “{option}”.</source>
        <translation>「{option}」というオプションはありません。</translation>
    </message>
    <message>
        <source>There is no probe.</source>
        <translation>注目点はありません。</translation>
    </message>
    <message>
        <source>There is no such row.</source>
        <translation>その行はありません。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>There were no missing values.</source>
        <translation>欠損値はなかった。</translation>
    </message>
    <message>
        <source>There were {count:,} features ({names}).</source>
        <translation>特徴量は{count:,}個（{names}）である。</translation>
    </message>
    <message>
        <source>These 8 genes happen to separate *these* patients, the held-out ones included, because those helped to choose them. Choosing features is part of training, and it was done outside the folds.</source>
        <translation>この 8 個の遺伝子は、たまたま*この*患者たちを分けます。検証用の患者も選択に加わったので、やはり分けられます。特徴量の選択は学習の一部なのに、分割の外で行われたのです。</translation>
    </message>
    <message>
        <source>These are handwritten 1s, 3s, 8s and 9s. Each pixel&apos;s darkness is one feature. Suppose that we shuffle the 64 pixels, in the same way for every picture, so that no person can read them.</source>
        <translation>手書きの 1、3、8、9 です。各画素の濃さが1つの特徴量です。64 個の画素を、どの画像でも同じ順に並べ替えて、人には読めなくしたとします。</translation>
    </message>
    <message>
        <source>These are pooled within-class correlations, in which the divisor cancels.</source>
        <translation>共通のクラス内相関係数で、除数にはよりません。</translation>
    </message>
    <message>
        <source>These are the functions of LDA with a shrinkage of 0, which is not the setting.</source>
        <translation>これは収縮を 0 とした LDA の関数で、現在の設定とは異なります。</translation>
    </message>
    <message>
        <source>These arrays of the file were not read: {names}.</source>
        <translation>ファイルの次の配列は読みませんでした: {names}。</translation>
    </message>
    <message>
        <source>These axes follow the model&apos;s steps and shrinkage, so they differ from those of the tables.</source>
        <translation>この図の軸はモデルの前処理と収縮を反映しているため、表の軸とは異なる。</translation>
    </message>
    <message>
        <source>These classes have $\mu_1 - \mu_2 = (2, 1)$. Within each, the features are uncorrelated, with variances 4 and 1. So $S_W$ is proportional to

$$\begin{pmatrix} 4 &amp; 0 \\ 0 &amp; 1 \end{pmatrix}$$</source>
        <translation>この2クラスでは $\mu_1 - \mu_2 = (2, 1)$ です。各クラス内で特徴量は無相関で、分散は 4 と 1 です。したがって $S_W$ は次の行列に比例します。

$$\begin{pmatrix} 4 &amp; 0 \\ 0 &amp; 1 \end{pmatrix}$$</translation>
    </message>
    <message>
        <source>These classes have different variances, which for Gaussians would curve the boundary. For a Poisson count:

$$\ln p(x) = x \ln \theta - \theta - \ln x!$$</source>
        <translation>この2クラスは分散が異なるので、正規分布なら識別境界は曲がるはずです。ポアソン分布では次のようになります。

$$\ln p(x) = x \ln \theta - \theta - \ln x!$$</translation>
    </message>
    <message>
        <source>These classes overlap, so some rows must be let in. Each pays for how far it is past its own side of the street, $\xi_i$. The machine minimizes

$$\tfrac{1}{2} \, w \cdot w + C \sum_i \xi_i$$

The cost $C$ starts at 100.</source>
        <translation>このクラスは重なっているので、行が入り込むのを許すしかありません。各行は、通りの自分側の端を越えた量 $\xi_i$ に応じて代金を払います。最小にするのは次の値です。

$$\tfrac{1}{2} \, w \cdot w + C \sum_i \xi_i$$

コスト $C$ の初期値は 100 です。</translation>
    </message>
    <message>
        <source>These features do not form an image. That takes a square number of them on one scale, or names such as r1c1. Set the width to see them as one anyway, or open Examples &gt; Handwritten digits.</source>
        <translation>この特徴量は画像になりません。同じ尺度の特徴量が平方数だけあるか、r1c1 のような名前が必要です。画像の幅を指定するか、例題の「手書き数字」を開いてください。</translation>
    </message>
    <message>
        <source>These figures are of the features as they are, without the model&apos;s steps.</source>
        <translation>これらの数値は、モデルのステップを通す前の、元の特徴量についてのものです。</translation>
    </message>
    <message>
        <source>These figures are rounded. To compute with the coefficients, take them from the workbook.</source>
        <translation>数値は丸めてあります。係数を計算に使うときは、Excel ブックの値を使ってください。</translation>
    </message>
    <message>
        <source>These made-up leaves were measured in mm. **Standardizing** takes each feature by itself, subtracts its mean and divides by its standard deviation:

$$z_j = (x_j - \mu_j) / \sigma_j$$

Under each plot is the covariance of all the leaves together.</source>
        <translation>架空の葉を mm 単位で測ったデータです。**標準化**では、特徴量ごとに平均を引き、標準偏差で割ります。

$$z_j = (x_j - \mu_j) / \sigma_j$$

各図の下には、葉全体の共分散行列があります。</translation>
    </message>
    <message>
        <source>These rows allow no more dimensions than {count:,}.</source>
        <translation>このデータで使える次元数は {count:,} までです。</translation>
    </message>
    <message>
        <source>These rows trained the model, so every figure is optimistic.</source>
        <translation>学習に使った行なので、どの指標も楽観的です。</translation>
    </message>
    <message>
        <source>They apply to features centred and divided by their pooled deviations.</source>
        <translation>中心化して共通の標準偏差で割った特徴量に対する係数です。</translation>
    </message>
    <message>
        <source>They are in the original units. LDA assumes that they are alike in every class.</source>
        <translation>値は元の単位です。LDA は、各特徴量の標準偏差がどのクラスでもほぼ同じだと仮定します。</translation>
    </message>
    <message>
        <source>They count groups, not samples (Kish&apos;s effective number; Obuchowski&apos;s variance for the AUC).</source>
        <translation>信頼区間は、サンプルではなくグループを単位として計算した（Kishの有効サンプルサイズ、AUCはObuchowskiの分散）。</translation>
    </message>
    <message>
        <source>Think of the 40 patients that the shortcut expected, and the 80 that there are.</source>
        <translation>近道で見込んだ 40 人と、実際の 80 人を思い出してください。</translation>
    </message>
    <message>
        <source>This applies to generated classes, and this data is loaded.</source>
        <translation>これは生成したクラス用の操作です。現在のデータは読み込んだものです。</translation>
    </message>
    <message>
        <source>This applies to loaded data, and these classes are generated.</source>
        <translation>これは読み込んだデータ用の操作です。現在のクラスは生成したものです。</translation>
    </message>
    <message>
        <source>This cannot be saved: its “{part}” entry is not valid.</source>
        <translation>保存できません: 項目「{part}」が正しくありません。</translation>
    </message>
    <message>
        <source>This chart</source>
        <translation>このグラフ</translation>
    </message>
    <message>
        <source>This class has only one component.</source>
        <translation>このクラスの成分は1つだけです。</translation>
    </message>
    <message>
        <source>This erases your answers to every step of this lab.</source>
        <translation>この演習のすべてのステップの解答を消去します。</translation>
    </message>
    <message>
        <source>This figure has no caption.</source>
        <translation>この図には説明がありません。</translation>
    </message>
    <message>
        <source>This is a what-if analysis: the samples of {names} were moved or reshaped by hand, so the results do not describe the data as measured.</source>
        <translation>本解析は仮想的な条件によるものである。{names}のサンプルを手作業で移動または変形しており、結果は実測データのものではない。</translation>
    </message>
    <message>
        <source>This is for Windows. On macOS, StatPR.app opens its files by itself.</source>
        <translation>これは Windows 用の機能です。macOS では、設定しなくても StatPR.app でファイルが開きます。</translation>
    </message>
    <message>
        <source>This is in use.</source>
        <translation>すでにこの設定です。</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>最後のステップです。</translation>
    </message>
    <message>
        <source>This is the model&apos;s table, so it counts filled cells ({n:,}).</source>
        <translation>これはモデルの表なので、補完したセル（{n:,} 個）を含みます。</translation>
    </message>
    <message>
        <source>This is the plain perceptron. The model that predicts is the average of its weights.</source>
        <translation>これは通常のパーセプトロンです。予測に使うモデルは、その重みの平均です。</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>最初の状態です。</translation>
    </message>
    <message>
        <source>This is what the classifier sees, after: {steps}.</source>
        <translation>識別器に入る値（{steps} の後）が対象です。</translation>
    </message>
    <message>
        <source>This is what the classifier sees: with no steps set, the features as they are.</source>
        <translation>識別器に入る値が対象です。前処理がないので、特徴量そのままです。</translation>
    </message>
    <message>
        <source>This is where the posteriors are equal, before the losses.</source>
        <translation>損失を考慮する前の、事後確率が等しくなる位置です。</translation>
    </message>
    <message>
        <source>This machine works on the raw features, with $\gamma = 0.3$. Suppose that both are lengths in centimetres, and that a colleague has the same rows in millimetres.</source>
        <translation>この識別器は元の特徴量をそのまま使い、$\gamma = 0.3$ です。特徴量はどちらもセンチメートル単位の長さで、同僚は同じ行をミリメートル単位で持っているとします。</translation>
    </message>
    <message>
        <source>This minimizes the expected loss when a false negative is {ratio:.3g} times as costly as a false positive.</source>
        <translation>これは、偽陰性の損失が偽陽性の{ratio:.3g}倍のときに期待損失を最小にする。</translation>
    </message>
    <message>
        <source>This model decides the same in all four spaces.</source>
        <translation>このモデルの識別結果は、4つの空間のどれでも同じです。</translation>
    </message>
    <message>
        <source>This model gives no density.</source>
        <translation>このモデルは密度を与えません。</translation>
    </message>
    <message>
        <source>This model gives no posteriors to calibrate.</source>
        <translation>このモデルは事後確率を出さないので、較正の図はありません。</translation>
    </message>
    <message>
        <source>This model gives no posteriors, which losses and rejection need.</source>
        <translation>このモデルは、損失とリジェクトに必要な事後確率を与えません。</translation>
    </message>
    <message>
        <source>This model gives no posteriors.</source>
        <translation>このモデルは事後確率を与えません。</translation>
    </message>
    <message>
        <source>This model has no probabilities or weights, so it ignores the priors.</source>
        <translation>このモデルには確率も重みもないため、事前確率は無視されます。</translation>
    </message>
    <message>
        <source>This model has no steps of training to show.</source>
        <translation>このモデルには、表示できる学習のステップがありません。</translation>
    </message>
    <message>
        <source>This model has no steps of training to show. These have:</source>
        <translation>このモデルには、表示できる学習のステップがありません。次のモデルにはあります:</translation>
    </message>
    <message>
        <source>This model is slow to fit, so its regions lag behind the drag.</source>
        <translation>このモデルは学習が遅いため、領域はドラッグに遅れて更新されます。</translation>
    </message>
    <message>
        <source>This model measures from the origin, so it always works on the raw features.</source>
        <translation>このモデルは原点を基準にするため、常に元データの特徴量を使います。</translation>
    </message>
    <message>
        <source>This model needs counts (0, 1, 2, …), but column “{column}” holds {value:.10g}.</source>
        <translation>このモデルには度数（0, 1, 2, …）が必要ですが、列「{column}」に {value:.10g} があります。</translation>
    </message>
    <message>
        <source>This model&apos;s covariances would hold more than {limit:,} numbers, which is the limit. Select or reduce the features, or choose LDA.</source>
        <translation>このモデルの共分散行列の要素数が上限の {limit:,} を超えます。特徴量を選択または削減するか、LDA を選んでください。</translation>
    </message>
    <message>
        <source>This needs a model whose steps are all linear.</source>
        <translation>これには、すべての前処理が線形であるモデルが必要です。</translation>
    </message>
    <message>
        <source>This plane has no other axes to choose from.</source>
        <translation>この平面には、ほかに選べる軸がありません。</translation>
    </message>
    <message>
        <source>This plane keeps {share} of J</source>
        <translation>この平面に残る J: {share}</translation>
    </message>
    <message>
        <source>This point is far from all the training data, so do not trust its posterior.</source>
        <translation>この点はどの学習データからも遠いため、事後確率は信頼できません。</translation>
    </message>
    <message>
        <source>This project was saved with a scikit-learn model, which a file cannot keep. LDA stands in for it.</source>
        <translation>このプロジェクトは保存時に scikit-learn のモデルを使っていましたが、ファイルには残せません。代わりに LDA を使います。</translation>
    </message>
    <message>
        <source>This scatter is the model&apos;s **variance**. More data shrinks it, and so does a simpler model. The error above the Bayes error comes from bias and variance together.</source>
        <translation>この散らばりがモデルの**バリアンス**です。データを増やしても、モデルを単純にしても小さくなります。ベイズ誤り率を超える分の誤りは、バイアスとバリアンスの両方から生じます。</translation>
    </message>
    <message>
        <source>This step&apos;s update, with its numbers in.</source>
        <translation>このステップの更新式に数値を入れたものです。</translation>
    </message>
    <message>
        <source>This time the means are locked. Make the blue class nearly round with an option under the **Whitened** plot&apos;s **Axes and options**.</source>
        <translation>今回は平均を動かせません。**白色化**の図の**軸とオプション**にある設定で、青いクラスをほぼ円にしてください。</translation>
    </message>
    <message>
        <source>This validation holds no rows out.</source>
        <translation>この検証方法では、学習から除く行がありません。</translation>
    </message>
    <message>
        <source>This whitens by the pooled within-class covariance. The whole cloud&apos;s covariance is no longer the identity. All three classes are round because they share one shape; if they did not, no single linear map could round them all.</source>
        <translation>これは、クラスに共通の共分散行列による白色化です。雲全体の共分散行列は単位行列ではなくなります。3クラスとも丸くなるのは形が同じだからで、形が違えば、1つの線形写像ですべてを丸くすることはできません。</translation>
    </message>
    <message>
        <source>Three Gaussians for each class are enough for these islands, and the model starts with three.</source>
        <translation>この島々には各クラス3つの正規分布で十分で、モデルも混合数 3 から始まります。</translation>
    </message>
    <message>
        <source>Three Gaussians in 4-D</source>
        <translation>4次元の3つの正規分布</translation>
    </message>
    <message>
        <source>Three bent coins (binomial)</source>
        <translation>3枚のゆがんだ硬貨（二項分布）</translation>
    </message>
    <message>
        <source>Three classifiers assume no shape for the classes, and just count nearby points. Each has one dial that says how near is near. You will turn it too far both ways, and learn how to set it honestly.</source>
        <translation>この3つの識別器はクラスの形を仮定せず、近くの点を数えるだけです。どれにも「どこまでが近くか」を決めるつまみが1つあります。両方向に回しすぎてみて、正しい決め方を学びます。</translation>
    </message>
    <message>
        <source>Three clear clusters</source>
        <translation>はっきりした3つのかたまり</translation>
    </message>
    <message>
        <source>Three errors</source>
        <translation>3つの誤り率</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>一列の3クラス</translation>
    </message>
    <message>
        <source>Three scans of each</source>
        <translation>3回ずつの測定</translation>
    </message>
    <message>
        <source>Three transforms tidy a cloud of points, each more thoroughly than the last. You will see what each one does to the covariance, what whitening does not do, and why there is more than one way to whiten.</source>
        <translation>3つの変換は、後のものほど徹底して点の雲を整えます。それぞれが共分散行列をどう変えるか、白色化にできないことは何か、白色化がなぜ1通りでないのかを見ていきます。</translation>
    </message>
    <message>
        <source>Three ways to draw a straight boundary, with no model of the classes&apos; shapes. They differ in what they count as a mistake, and you will find the data on which that matters.</source>
        <translation>クラスの形をモデル化せずに直線の境界を引く、3つの方法です。違いは何を誤りと数えるかにあります。その違いが効いてくるデータを見つけます。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Threshold in use</source>
        <translation>使用中のしきい値</translation>
    </message>
    <message>
        <source>Threshold: {value:.7g}.</source>
        <translation>しきい値: {value:.7g}。</translation>
    </message>
    <message>
        <source>Tick **Share one covariance**.</source>
        <translation>**共分散行列を共通にする**にチェックを入れます。</translation>
    </message>
    <message>
        <source>Tick **Whiten within classes**.</source>
        <translation>**クラス内で白色化**にチェックを入れます。</translation>
    </message>
    <message>
        <source>Tick **ZCA: turn back to the features&apos; axes**. What changes?</source>
        <translation>**ZCA: 特徴量の軸の向きに戻す**にチェックを入れてください。何が変わりますか。</translation>
    </message>
    <message>
        <source>Tick at least one section.</source>
        <translation>項目を1つ以上選んでください。</translation>
    </message>
    <message>
        <source>Ticked, these are principal components. Unticked, they are the axes of the subspace classifier.</source>
        <translation>オンでは主成分、オフでは部分空間法の軸を表示します。</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>同点の扱い</translation>
    </message>
    <message>
        <source>Tilt an ellipse</source>
        <translation>楕円を傾ける</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>To classify, choose the column of classes as the label.</source>
        <translation>識別するには、クラスの列をラベルに選んでください。</translation>
    </message>
    <message>
        <source>To hand in your work, save an answer sheet. Your teacher reads the sentences.</source>
        <translation>提出するには答案を保存します。記述の解答は先生が読みます。</translation>
    </message>
    <message>
        <source>To invert a diagonal matrix, divide each component by its own variance.</source>
        <translation>対角行列の逆行列を掛けるには、各成分をそれぞれの分散で割ります。</translation>
    </message>
    <message>
        <source>To keep a fit to seconds, this model learns from a seeded choice of {count:,} of the {total:,} rows. So does each fold.</source>
        <translation>学習を数秒に収めるため、このモデルは {total:,} 行のうち固定の乱数で選んだ {count:,} 行から学習します。検証の各分割でも同様です。</translation>
    </message>
    <message>
        <source>To make the fewest mistakes, choose the class with the larger posterior. The decision changes where the two bells cross.</source>
        <translation>誤りを最も少なくするには、事後確率が大きいほうのクラスを選びます。判断は、2つの山が交わる位置で切り替わります。</translation>
    </message>
    <message>
        <source>To match the training data, 45% or 0.45 was read as 45 in: {columns}.</source>
        <translation>学習データに合わせて、45% または 0.45 を 45 として読みました: {columns}。</translation>
    </message>
    <message>
        <source>To remove the tilt, turn the cloud. The eigenvectors of $\Sigma$, the columns of $S$, point along the cloud&apos;s **principal axes**. Take them as new axes:

$$y = S^T x$$

The covariance becomes a diagonal matrix $\Lambda$ of eigenvalues.</source>
        <translation>傾きをなくすには、雲を回転します。$\Sigma$ の固有ベクトル（$S$ の各列）は、雲の**主軸**の方向を指します。これを新しい座標軸にします。

$$y = S^T x$$

共分散行列は、固有値を並べた対角行列 $\Lambda$ になります。</translation>
    </message>
    <message>
        <source>To see what costs do by themselves, we put both priors back to 0.5.

A needless inspection is cheap, and a missed fault is not. Let $L_{kj}$ be the **loss** of deciding $j$ when the truth is $k$. The best decision has the least expected loss:

$$R(j \mid x) = \sum_k L_{kj} \, P(k \mid x)$$</source>
        <translation>損失だけの効果を見るため、事前確率をどちらも 0.5 に戻します。

無駄な点検は安く済みますが、故障の見逃しはそうはいきません。正解が $k$ のときに $j$ と識別する**損失**を $L_{kj}$ とします。最良の判断は、期待損失が最小になるものです。

$$R(j \mid x) = \sum_k L_{kj} \, P(k \mid x)$$</translation>
    </message>
    <message>
        <source>To the first</source>
        <translation>先のものを選ぶ</translation>
    </message>
    <message>
        <source>To the nearest of this class&apos;s votes</source>
        <translation>このクラスに投票した最も近いサンプルまでの距離</translation>
    </message>
    <message>
        <source>Together they separate worse than either alone.</source>
        <translation>組にすると、どちらか単独よりも分離が悪くなるから。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容度</translation>
    </message>
    <message>
        <source>Too many cells</source>
        <translation>多すぎるセル</translation>
    </message>
    <message>
        <source>Too many neighbours</source>
        <translation>多すぎる近傍</translation>
    </message>
    <message>
        <source>Too much room</source>
        <translation>余地がありすぎる</translation>
    </message>
    <message>
        <source>Too right</source>
        <translation>正しすぎる点</translation>
    </message>
    <message>
        <source>Too sure</source>
        <translation>自信過剰</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Toss for longer</source>
        <translation>もっと投げる</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Training 100%, and held out about 50%</source>
        <translation>学習データは 100%、検証データは約 50%</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>学習データの正解率</translation>
    </message>
    <message>
        <source>Training accuracy falls, but held-out accuracy rises.</source>
        <translation>学習データの正解率は下がるが、検証の正解率は上がる。</translation>
    </message>
    <message>
        <source>Training accuracy favours the more flexible model, whatever the truth. Compare held-out errors, and remember that with 30 samples those are rough too. With so few, LDA or a regularized model is the safer choice.</source>
        <translation>学習データの正解率は、真実がどうであれ柔軟なモデルに有利です。検証の誤り率を比べるべきですが、30 サンプルではそれも大まかな値です。これほど少ないなら、LDA か正則化したモデルのほうが安全です。</translation>
    </message>
    <message>
        <source>Training error rate</source>
        <translation>学習データの誤り率</translation>
    </message>
    <message>
        <source>Training minus held-out accuracy</source>
        <translation>正解率の差（学習 − 検証）</translation>
    </message>
    <message>
        <source>Training range</source>
        <translation>モデルの適用範囲</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>Training rows on show: {count:,} of {total:,}.</source>
        <translation>表示中の学習データ: {total:,} 行のうち {count:,} 行。</translation>
    </message>
    <message>
        <source>Training rows only</source>
        <translation>学習データのみ</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>学習のステップ</translation>
    </message>
    <message>
        <source>Training was stopped before it converged. More weight decay helps.</source>
        <translation>収束する前に学習を打ち切りました。重み減衰を大きくすると収束しやすくなります。</translation>
    </message>
    <message>
        <source>Training, step by step</source>
        <translation>学習の過程</translation>
    </message>
    <message>
        <source>Transform, step by step</source>
        <translation>変換の手順</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Treat as &amp;Missing</source>
        <translation>欠損値として扱う(&amp;M)</translation>
    </message>
    <message>
        <source>Treat as &amp;Not Detected</source>
        <translation>不検出として扱う(&amp;N)</translation>
    </message>
    <message>
        <source>Treat stray text in a feature as missing</source>
        <translation>特徴量に混じった文字列を欠損値として扱う</translation>
    </message>
    <message>
        <source>Tree diagram</source>
        <translation>決定木の図</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>木の数</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>True (± std. error)</source>
        <translation>真値（± 標準誤差）</translation>
    </message>
    <message>
        <source>True boundary</source>
        <translation>真の識別境界</translation>
    </message>
    <message>
        <source>True boundary, to the eye</source>
        <translation>真の識別境界の見た目</translation>
    </message>
    <message>
        <source>True boundary: {shape}</source>
        <translation>真の識別境界: {shape}</translation>
    </message>
    <message>
        <source>True density</source>
        <translation>真の密度</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>真の誤り率</translation>
    </message>
    <message>
        <source>True errors</source>
        <translation>真の誤り率</translation>
    </message>
    <message>
        <source>True labels</source>
        <translation>本来のラベル</translation>
    </message>
    <message>
        <source>True minus Bayes error</source>
        <translation>真の誤り率 − ベイズ誤り率</translation>
    </message>
    <message>
        <source>True posterior</source>
        <translation>真の事後確率</translation>
    </message>
    <message>
        <source>Trust the projection if it keeps most of J, if it does about as well on held-out rows as all the features do, and if random axes and shuffled labels fall short of it.</source>
        <translation>J の大部分が残り、検証データで全特徴量と同程度の成績になり、ランダムな軸やシャッフルしたラベルがそれに及ばなければ、射影は信頼できます。</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Try **Standardized** too. In which space is each class round?</source>
        <translation>**標準化**も試してみましょう。各クラスが丸くなるのはどの空間ですか。</translation>
    </message>
    <message>
        <source>Try a pooling of 0.5, and then raise the shrinkage.</source>
        <translation>共通化を 0.5 にしてから、収縮を上げてみましょう。</translation>
    </message>
    <message>
        <source>Try an answer first.</source>
        <translation>まず答えてみてください。</translation>
    </message>
    <message>
        <source>Try each on the numbers under **Raw**. The diagonal holds the variances.</source>
        <translation>**元データ**の下の数で、それぞれ試してみましょう。対角成分は分散です。</translation>
    </message>
    <message>
        <source>Try it with three pixels. A class has the axes $(1, 0, 0)$ and $(0, 0.6, 0.8)$. What is its score for $x = (2, 5, 0)$? Give two decimals.</source>
        <translation>3 画素で試しましょう。あるクラスの軸は $(1, 0, 0)$ と $(0, 0.6, 0.8)$ です。$x = (2, 5, 0)$ のスコアはいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>Try numbers from 8 to 20.</source>
        <translation>8〜20 の数を試しましょう。</translation>
    </message>
    <message>
        <source>Turn &amp;Off</source>
        <translation>解除する(&amp;O)</translation>
    </message>
    <message>
        <source>Turn &amp;On</source>
        <translation>設定する(&amp;O)</translation>
    </message>
    <message>
        <source>Turn Off</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Turn the selection step off.</source>
        <translation>選択のステップを外します。</translation>
    </message>
    <message>
        <source>Turn to the Fisher plane</source>
        <translation>フィッシャー平面へ回す</translation>
    </message>
    <message>
        <source>Turn w to</source>
        <translation>w の向き</translation>
    </message>
    <message>
        <source>Tutorial: From a &amp;Spreadsheet to a Paper</source>
        <translation>チュートリアル：表計算ファイルから論文まで(&amp;S)</translation>
    </message>
    <message>
        <source>Tutorial: Your First &amp;Ten Minutes</source>
        <translation>チュートリアル：はじめの10分(&amp;T)</translation>
    </message>
    <message>
        <source>Two Gaussian classes have ten features and *different* covariances, just as QDA assumes. **Metrics** gives the **Training accuracy**, on the model&apos;s own rows, and the **Held-out accuracy**, on rows kept out of the fitting. As the classes are made up, it also knows the **True error**, on unlimited new points.</source>
        <translation>正規分布に従う2クラスには 10 個の特徴量があり、QDA の仮定どおり共分散行列が*異なります*。**評価指標**には、学習に使った行での**学習データの正解率**と、使わなかった行での**検証データの正解率**が出ます。生成したクラスなので、無限個の新しい点での**真の誤り率**も分かります。</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <translation>2つの正規分布</translation>
    </message>
    <message>
        <source>Two bent coins</source>
        <translation>2枚のゆがんだ硬貨</translation>
    </message>
    <message>
        <source>Two blood markers were measured in 4,000 made-up people, of whom 120 are sick. LDA&apos;s held-out accuracy is about 97%.

The **confusion matrix** counts people by what they are (rows) and what they were called (columns).</source>
        <translation>架空の 4,000 人について、血液の2つのマーカーを測りました。そのうち 120 人が病気です。LDA の検証の正解率は約 97% です。

**混同行列**は、実際の状態（行）と判定（列）で人数を数えたものです。</translation>
    </message>
    <message>
        <source>Two classes on a line</source>
        <translation>直線上の2クラス</translation>
    </message>
    <message>
        <source>Two classes, by hand</source>
        <translation>2クラス（手動）</translation>
    </message>
    <message>
        <source>Two coins differ by 0.3 g and by 0.06 cm, which is about one standard deviation in each feature. What share of their $d^2$ comes from the weight?</source>
        <translation>2枚の硬貨の差が 0.3 g と 0.06 cm だとします。どちらの特徴量でも標準偏差1つ分ほどの差です。$d^2$ のうち、重さによる割合はいくつですか。</translation>
    </message>
    <message>
        <source>Two features</source>
        <translation>2 個の特徴量</translation>
    </message>
    <message>
        <source>Two kinds of customer make calls by day and by night. There is no fixed number of trials, and no upper limit. Independent events at a mean rate $\theta$ give a **Poisson** count:

$$p(x) = \theta^x e^{-\theta} / x!$$</source>
        <translation>2種類の顧客が、昼と夜に電話をかけてきます。試行回数は決まっておらず、上限もありません。平均発生率 $\theta$ で独立に起きる事象の回数は、**ポアソン分布**に従います。

$$p(x) = \theta^x e^{-\theta} / x!$$</translation>
    </message>
    <message>
        <source>Two means lie on a line, and three in a plane. How many dimensions can twenty span here?</source>
        <translation>2つの平均は直線上に、3つの平均は平面上にあります。ここでは 20 個の平均が何次元を張れるでしょうか。</translation>
    </message>
    <message>
        <source>Two moons</source>
        <translation>2つの三日月</translation>
    </message>
    <message>
        <source>Two urns (multinomial)</source>
        <translation>2つの壺（多項分布）</translation>
    </message>
    <message>
        <source>Two yes-or-no symptoms, two illnesses, and a table of counts. Everything in Bayes&apos; rule can be done here by adding and dividing, so you can check a classifier against the exact answer.</source>
        <translation>「ある・なし」で答える症状が2つ、病気が2つ、そして人数の表。ここではベイズの定理のすべてを足し算と割り算で計算できるので、識別器を厳密な答えと比べられます。</translation>
    </message>
    <message>
        <source>Type 1, 0, or a level of “{column}”: {levels}.</source>
        <translation>1、0、または「{column}」の水準を入力してください: {levels}。</translation>
    </message>
    <message>
        <source>Type 330 for **Neighbours k**. Compared with $k = 21$, what happens?</source>
        <translation>**近傍数 k** に 330 と入力してください。$k = 21$ と比べてどうなりますか。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.25, 25% or 1/4.</source>
        <translation>0.25、25%、1/4 のように数を入力してください。</translation>
    </message>
    <message>
        <source>Type cell</source>
        <translation>セルの入力</translation>
    </message>
    <message>
        <source>Type here to add a row.</source>
        <translation>ここに入力すると行を追加します。</translation>
    </message>
    <message>
        <source>Type in the line marked +, or paint points with the brush.</source>
        <translation>+ の行に入力するか、ブラシで点を描いてください。</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>入力値</translation>
    </message>
    <message>
        <source>Typed counts</source>
        <translation>入力した度数</translation>
    </message>
    <message>
        <source>Typicality</source>
        <translation>典型度</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確かさ</translation>
    </message>
    <message>
        <source>Under **Raw x**, double-click and type 1 for both symptoms. Why do the two posteriors of Flu differ?</source>
        <translation>**元の x** の下をダブルクリックして、両方の症状に 1 を入力してください。インフルエンザの2つの事後確率が違うのはなぜですか。</translation>
    </message>
    <message>
        <source>Under 30%</source>
        <translation>30% 未満</translation>
    </message>
    <message>
        <source>Under 40%</source>
        <translation>40% 未満</translation>
    </message>
    <message>
        <source>Under 50%, since the model has learnt patterns that are false.</source>
        <translation>50% 未満。モデルが偽のパターンを学習したから。</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>予期しないエラー</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Univariate F</source>
        <translation>特徴量ごとの F 検定</translation>
    </message>
    <message>
        <source>Unreadable. {reason}</source>
        <translation>読み込めません。{reason}</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存の作業</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>縦軸</translation>
    </message>
    <message>
        <source>Up to {limit} procedures can be kept. Remove one first.</source>
        <translation>残せる手順は {limit} 個までです。先に1つ削除してください。</translation>
    </message>
    <message>
        <source>Uphill all the way</source>
        <translation>登り続ける</translation>
    </message>
    <message>
        <source>Upper 95%</source>
        <translation>95%上限</translation>
    </message>
    <message>
        <source>Upper plot</source>
        <translation>上の図</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Use **Reject below** to make the accuracy on the remaining pumps over 90%, while rejecting under 40% of all pumps.</source>
        <translation>**リジェクトしきい値**を使い、リジェクトを全体の 40% 未満に抑えながら、残りのポンプの正解率が 90% を超えるようにしてください。</translation>
    </message>
    <message>
        <source>Use **Undo** and **Redo**. Does the matrix change? Does the curve?</source>
        <translation>**元に戻す**と**やり直す**を使ってみましょう。混同行列は変わりますか。曲線はどうですか。</translation>
    </message>
    <message>
        <source>Use Automatic</source>
        <translation>自動にする</translation>
    </message>
    <message>
        <source>Use PLS</source>
        <translation>PLS を使う</translation>
    </message>
    <message>
        <source>Use every listed column as a feature</source>
        <translation>表示中の列をすべて特徴量にします</translation>
    </message>
    <message>
        <source>Use no listed column as a feature</source>
        <translation>表示中の列をすべて特徴量から外します</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>このモデルを使う</translation>
    </message>
    <message>
        <source>Use {column}</source>
        <translation>{column} を使う</translation>
    </message>
    <message>
        <source>VIP above 1, highest first: {bands}</source>
        <translation>VIP が 1 を超える範囲（高い順）: {bands}</translation>
    </message>
    <message>
        <source>VIP and loadings need components: press Use PLS.</source>
        <translation>VIP と負荷量には成分が必要です。「PLS を使う」を押してください。</translation>
    </message>
    <message>
        <source>VIP needs PLS.</source>
        <translation>VIP には PLS が必要です。</translation>
    </message>
    <message>
        <source>VIP, profiles</source>
        <translation>VIP, プロファイル</translation>
    </message>
    <message>
        <source>Validate on the labelled rows of another file</source>
        <translation>別のファイルのラベル付きデータで検証します</translation>
    </message>
    <message>
        <source>Validate on the rows that “{column}” marks as test rows</source>
        <translation>「{column}」がテスト用と示す行で検証します</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証法</translation>
    </message>
    <message>
        <source>Validation on a test file needs a test file.</source>
        <translation>テストファイルでの検証には、テストファイルが必要です。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Value Not Entered</source>
        <translation>値が反映されていません</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Variable importance in the projection. The squares average 1, so above 1 is more than a fair share.</source>
        <translation>射影における変数の重要度（VIP）。2乗の平均が 1 なので、1 を超えれば平均以上の寄与です。</translation>
    </message>
    <message>
        <source>Variables that matter</source>
        <translation>重要な変数</translation>
    </message>
    <message>
        <source>Variance (%)</source>
        <translation>寄与率 (%)</translation>
    </message>
    <message>
        <source>Variance depends on units, so on raw data the feature with the largest numbers takes over. Standardizing would mend that, but PCA would still not know which wine is which.</source>
        <translation>分散は単位に左右されるので、元データでは値が最大の特徴量が支配します。標準化すればこれは直りますが、それでも PCA はどのワインがどの品種かを知りません。</translation>
    </message>
    <message>
        <source>Variance is not separation. PCA ignores the labels, so the classes may differ along a direction of small variance, as they do here. Use Fisher&apos;s direction, or check the held-out accuracy with and without PCA.</source>
        <translation>分散の大きさは分離の良さではありません。PCA はクラスラベルを無視するので、ここでのように、クラスの違いが分散の小さい方向にあることもあります。フィッシャーの方向を使うか、PCA の有無で検証の正解率を比べます。</translation>
    </message>
    <message>
        <source>Variance on principal axis {0}</source>
        <translation>第{0}主軸の分散</translation>
    </message>
    <message>
        <source>Variances</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>動作確認</translation>
    </message>
    <message>
        <source>Version 1 tried fewer values, ignored groups, and used a rule of thumb above 5,000 rows.</source>
        <translation>バージョン 1 では試す値が少なく、グループを考慮せず、5,000 行を超えると経験則を使いました。</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>振動</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>票数</translation>
    </message>
    <message>
        <source>Wald&apos;s two-sided test of b = 0</source>
        <translation>b = 0 のワルド検定 (両側)</translation>
    </message>
    <message>
        <source>We began with a picture whose colours disagreed with the model for many of the wines.</source>
        <translation>最初の図では、多くのワインで色がモデルの識別結果と食い違っていました。</translation>
    </message>
    <message>
        <source>We have turned $w$, but never stretched it.</source>
        <translation>ここまで $w$ を回してきましたが、長さは変えていません。</translation>
    </message>
    <message>
        <source>We know each row&apos;s class, but not its component. **EM** starts from a guess. Its **E step** shares each row among the components, by Bayes&apos; rule. The shares are **responsibilities**:

$$r_j = \frac{w_j \, p_j(x)}{\sum_i w_i \, p_i(x)}$$

Go forward one step in **Training, step by step** to see it.</source>
        <translation>各行のクラスは分かっていますが、成分は分かりません。**EM** は仮の値から始めます。**E ステップ**は、ベイズの定理で各行を成分に配分します。その割合が**負担率**です。

$$r_j = \frac{w_j \, p_j(x)}{\sum_i w_i \, p_i(x)}$$

**学習の過程**を1つ進めて確かめましょう。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>Weight (g)</source>
        <translation>重さ (g)</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>重さ (kg)</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>Weight of a vote</source>
        <translation>1票の重み</translation>
    </message>
    <message>
        <source>Weighted counts</source>
        <translation>重み付き度数</translation>
    </message>
    <message>
        <source>Weighted sum</source>
        <translation>重み付き和</translation>
    </message>
    <message>
        <source>Well on the training points and on new ones</source>
        <translation>学習データでも新しい点でも良い</translation>
    </message>
    <message>
        <source>Well on the training points, badly on new ones</source>
        <translation>学習データでは良く、新しい点では悪い</translation>
    </message>
    <message>
        <source>What $\gamma$ gives your colleague exactly the same classifier?</source>
        <translation>同僚がまったく同じ識別器を得るには、$\gamma$ をいくつにすればよいですか。</translation>
    </message>
    <message>
        <source>What **Share** of $J$ does the first axis, LD1, hold?</source>
        <translation>第1軸 LD1 が占める $J$ の割合（**寄与率**）はいくつですか。</translation>
    </message>
    <message>
        <source>What a rotation keeps</source>
        <translation>回転で変わらないもの</translation>
    </message>
    <message>
        <source>What a row inside the margin costs. A larger cost narrows the margin.</source>
        <translation>マージン内の行に課すコストです。大きいほどマージンは狭くなります。</translation>
    </message>
    <message>
        <source>What a stepwise search would do on the training rows. The model does not use it.</source>
        <translation>学習データでステップワイズ法を行った場合の結果です。モデルはこれを使っていません。</translation>
    </message>
    <message>
        <source>What a weight means</source>
        <translation>重みの意味</translation>
    </message>
    <message>
        <source>What does a steep linear function give, far out on B&apos;s side? What is the target there?</source>
        <translation>傾きの急な線形関数は、B 側の遠くでどんな値になるでしょうか。そこでの目標値はいくつでしょうか。</translation>
    </message>
    <message>
        <source>What happens to $J$ if $w$ is made twice as long?</source>
        <translation>$w$ の長さを2倍にすると、$J$ はどうなりますか。</translation>
    </message>
    <message>
        <source>What happens to the accuracy of QDA on its training rows?</source>
        <translation>QDA の、学習データでの正解率はどうなりますか。</translation>
    </message>
    <message>
        <source>What happens to the accuracy of kNN?</source>
        <translation>kNN の正解率はどうなりますか。</translation>
    </message>
    <message>
        <source>What held-out accuracy will it report?</source>
        <translation>検証データの正解率はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>What is added to each count.</source>
        <translation>各度数に加える値です。</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>判定する量</translation>
    </message>
    <message>
        <source>What is its accuracy on these 4,000 people?</source>
        <translation>この 4,000 人での正解率はいくつですか。</translation>
    </message>
    <message>
        <source>What is the chance that at least one of 200 independent, useless genes does so? Give two decimals.</source>
        <translation>互いに独立で役に立たない 200 個の遺伝子のうち、少なくとも1つがそうなる確率はいくつですか。小数第2位まで答えてください。</translation>
    </message>
    <message>
        <source>What is the probability that coin A gives exactly 4 heads? Give three decimals.</source>
        <translation>硬貨 A で表がちょうど4回出る確率はいくつですか。小数第3位まで答えてください。</translation>
    </message>
    <message>
        <source>What loss $L$ brings the true boundary back to 5.5, midway between the means? You can try it out.</source>
        <translation>真の識別境界を平均の中点 5.5 に戻す損失 $L$ はいくつですか。実際に試してもかまいません。</translation>
    </message>
    <message>
        <source>What share of the sick people does it find?</source>
        <translation>病気の人のうち、どれくらいを見つけられるでしょうか。</translation>
    </message>
    <message>
        <source>What share of those who are called Sick are sick?</source>
        <translation>病気と判定された人のうち、本当に病気の人の割合はどれくらいでしょうか。</translation>
    </message>
    <message>
        <source>What the lower plot shows</source>
        <translation>下の図に表示する量</translation>
    </message>
    <message>
        <source>What the step asks for</source>
        <translation>このステップで求めるもの</translation>
    </message>
    <message>
        <source>What the student must do</source>
        <translation>学生がすること</translation>
    </message>
    <message>
        <source>What the student will learn</source>
        <translation>学生が学ぶ内容</translation>
    </message>
    <message>
        <source>What this model assumes</source>
        <translation>このモデルの仮定</translation>
    </message>
    <message>
        <source>What training tries to improve, after each step.</source>
        <translation>学習が改善しようとする量の、各ステップのあとの値です。</translation>
    </message>
    <message>
        <source>What was not detected was read as half the lowest limit or value in: {columns}.</source>
        <translation>不検出は、最小の限界値または最小値の半分として読みました: {columns}。</translation>
    </message>
    <message>
        <source>What will kilograms do to the accuracy of LDA?</source>
        <translation>キログラムにすると、LDA の正解率はどうなりますか。</translation>
    </message>
    <message>
        <source>What will the Fisher plane show?</source>
        <translation>フィッシャー平面には何が見えるでしょうか。</translation>
    </message>
    <message>
        <source>What will the boundary be?</source>
        <translation>識別境界はどうなりますか。</translation>
    </message>
    <message>
        <source>What would every score be with all 64 dimensions?</source>
        <translation>64 次元すべてを使うと、スコアはどうなるでしょうか。</translation>
    </message>
    <message>
        <source>What you typed was not entered.

{reason}</source>
        <translation>入力した値は反映されませんでした。

{reason}</translation>
    </message>
    <message>
        <source>What Λ would be if this feature moved.</source>
        <translation>この特徴量を投入または除去したときの Λ です。</translation>
    </message>
    <message>
        <source>When a line will not do</source>
        <translation>直線では足りないとき</translation>
    </message>
    <message>
        <source>When is the boundary a straight line?</source>
        <translation>識別境界が直線になるのは、どんなときですか。</translation>
    </message>
    <message>
        <source>When the obvious answer is right</source>
        <translation>素直な答えでよいとき</translation>
    </message>
    <message>
        <source>When the two covariances are equal</source>
        <translation>2つの共分散行列が等しいとき</translation>
    </message>
    <message>
        <source>When the two means are equal</source>
        <translation>2つの平均が等しいとき</translation>
    </message>
    <message>
        <source>When the two priors are equal</source>
        <translation>2つの事前確率が等しいとき</translation>
    </message>
    <message>
        <source>Where the counts come from</source>
        <translation>度数の出所</translation>
    </message>
    <message>
        <source>Where the held-out error is lowest</source>
        <translation>検証の誤り率が最小になる値</translation>
    </message>
    <message>
        <source>Where the priors come from</source>
        <translation>事前確率の決め方</translation>
    </message>
    <message>
        <source>Where the training and held-out errors are closest</source>
        <translation>学習データと検証の誤り率が最も近くなる値</translation>
    </message>
    <message>
        <source>Where the training error is lowest</source>
        <translation>学習データの誤り率が最小になる値</translation>
    </message>
    <message>
        <source>Where the two classes have the same g, in the original units. Another class may win there.</source>
        <translation>2つのクラスの g が等しくなる位置です（元の単位）。そこで別のクラスが選ばれることもあります。</translation>
    </message>
    <message>
        <source>Whether the components are those of the standardized features, or of features that are only centred.</source>
        <translation>標準化した特徴量から成分を求めるか、中心化だけの特徴量から求めるかを選びます。</translation>
    </message>
    <message>
        <source>Whether the model on show uses this feature.</source>
        <translation>表示中のモデルがこの特徴量を使っているかどうかです。</translation>
    </message>
    <message>
        <source>Whether to apply it was decided once, from all the training samples.</source>
        <translation>その適用の要否は、学習データ全体から一度だけ判断した。</translation>
    </message>
    <message>
        <source>Which change to a picture&apos;s 64 numbers can never change the subspace classifier&apos;s decision?</source>
        <translation>画像の 64 個の数への変更のうち、部分空間法の識別結果を決して変えないものはどれですか。</translation>
    </message>
    <message>
        <source>Which coin was it?</source>
        <translation>どちらの硬貨だったか</translation>
    </message>
    <message>
        <source>Which finding shows that the wine&apos;s clusters are real, and would *not* be found for noise?</source>
        <translation>ワインのかたまりが本物だと示し、雑音では*得られない*結果はどれですか。</translation>
    </message>
    <message>
        <source>Which lets the machine memorize its rows?</source>
        <translation>行を丸暗記できるようになるのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Which makes the street wider?</source>
        <translation>通りが広くなるのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>Which of the other curves follows the true error?</source>
        <translation>真の誤り率に沿って動くのは、どの曲線ですか。</translation>
    </message>
    <message>
        <source>Which training point is nearest to a training point?</source>
        <translation>学習データの点に最も近い学習データの点は、どれでしょうか。</translation>
    </message>
    <message>
        <source>Which way round?</source>
        <translation>どちら向きの確率か</translation>
    </message>
    <message>
        <source>Which way should the boundary move?</source>
        <translation>識別境界はどちらへ動くべきでしょうか。</translation>
    </message>
    <message>
        <source>While B is broader in every direction, it surrounds A, and the boundary is closed. Both eigenvalues of $\Sigma_A^{-1} - \Sigma_B^{-1}$ are positive.</source>
        <translation>B がどの方向でも広ければ、B は A を取り囲み、識別境界は閉じます。$\Sigma_A^{-1} - \Sigma_B^{-1}$ の固有値はどちらも正です。</translation>
    </message>
    <message>
        <source>White u</source>
        <translation>白色化 u</translation>
    </message>
    <message>
        <source>Whiten</source>
        <translation>白色化する</translation>
    </message>
    <message>
        <source>Whiten within classes</source>
        <translation>クラス内で白色化</translation>
    </message>
    <message>
        <source>Whitened</source>
        <translation>白色化</translation>
    </message>
    <message>
        <source>Whitened covariance</source>
        <translation>白色化後の共分散行列</translation>
    </message>
    <message>
        <source>Whitening</source>
        <translation>白色化</translation>
    </message>
    <message>
        <source>Whitening gives the identity covariance to all the data together, not to each class. Even whitening within classes does so only if the classes share one covariance.</source>
        <translation>白色化で単位行列になるのはデータ全体の共分散行列で、各クラスのものではありません。クラス内で白色化しても、そうなるのはクラスの共分散行列が共通の場合だけです。</translation>
    </message>
    <message>
        <source>Whitening knows nothing of classes. When does the whole cloud have the shape of one class?</source>
        <translation>白色化はクラスの区別を知りません。雲全体が1つのクラスと同じ形になるのは、どんなときでしょうか。</translation>
    </message>
    <message>
        <source>Whitening matrix</source>
        <translation>白色化行列</translation>
    </message>
    <message>
        <source>Whitening removes the points that lie between the classes.</source>
        <translation>白色化が、クラスの間にある点を取り除くから。</translation>
    </message>
    <message>
        <source>Whitening the features first</source>
        <translation>先に特徴量を白色化する</translation>
    </message>
    <message>
        <source>Who holds it up?</source>
        <translation>支えているのは誰か</translation>
    </message>
    <message>
        <source>Whole length</source>
        <translation>元の長さ</translation>
    </message>
    <message>
        <source>Whole matrix</source>
        <translation>行列全体</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>何の役に立つのか</translation>
    </message>
    <message>
        <source>Wide bins blur real detail: **bias**. Narrow bins hold too few points, and follow chance: **variance**. The **Bayes error** is the least that any classifier can have.</source>
        <translation>広いビンは本当の細部をぼかします（**バイアス**）。狭いビンは点が少なすぎて、偶然に振り回されます（**バリアンス**）。**ベイズ誤り率**は、どの識別器も下回れない誤り率です。</translation>
    </message>
    <message>
        <source>Widen the bumps until the islands are gone, but no further. Try 0.3.</source>
        <translation>島がなくなるところまで山を広げ、そこで止めます。0.3 を試しましょう。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>幅 (mm)</translation>
    </message>
    <message>
        <source>Width, height</source>
        <translation>幅、高さ</translation>
    </message>
    <message>
        <source>Wilks&apos; lambda</source>
        <translation>Wilks のラムダ</translation>
    </message>
    <message>
        <source>Wilks&apos; Λ</source>
        <translation>Wilks の Λ</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>ヤナギ</translation>
    </message>
    <message>
        <source>Wilson&apos;s 95% interval of the held-out accuracy. A group of rows counts once.</source>
        <translation>検証正解率の Wilson の 95% 区間。行のグループは 1 回と数えます。</translation>
    </message>
    <message>
        <source>Wilson&apos;s 95% interval. A group of rows counts once.</source>
        <translation>Wilsonの95%信頼区間。1つのグループは1回と数えます。</translation>
    </message>
    <message>
        <source>Wilson&apos;s interval</source>
        <translation>Wilsonの区間</translation>
    </message>
    <message>
        <source>Wilson&apos;s interval. It treats rows as independent, which folds only nearly are.</source>
        <translation>Wilson の信頼区間です。サンプルを独立とみなすため、交差検証では近似になります。</translation>
    </message>
    <message>
        <source>Wilson&apos;s interval. It treats rows, or groups, as independent, which folds only nearly are.</source>
        <translation>Wilsonの区間。行またはグループを独立とみなしますが、交差検証では近似です。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓幅</translation>
    </message>
    <message>
        <source>Windows refused to change the file types: {reason}.</source>
        <translation>Windows がファイルの関連付けの変更を拒否しました：{reason}。</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>ワイン</translation>
    </message>
    <message>
        <source>With $k = 1$, what will the accuracy on the training points be?</source>
        <translation>$k = 1$ のとき、学習データでの正解率はどうなりますか。</translation>
    </message>
    <message>
        <source>With 12 points in each class, which usually has the lower true error?</source>
        <translation>各クラス 12 点のとき、真の誤り率がたいてい低いのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>With 200 points and over 150 bins, how will the method do?</source>
        <translation>200 点に対してビンを 150 個より多くすると、成績はどうなりますか。</translation>
    </message>
    <message>
        <source>With 3 classes and 13 features, how many axes have $\lambda &gt; 0$?</source>
        <translation>3 クラス、13 特徴量のとき、$\lambda &gt; 0$ の軸は何本ありますか。</translation>
    </message>
    <message>
        <source>With 50 dimensions, what happens to the held-out accuracy?</source>
        <translation>次元数を 50 にすると、検証データの正解率はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>With 500 points in each class, what is the **True error** of QDA?</source>
        <translation>各クラス 500 点のとき、QDA の**真の誤り率**はいくつですか。</translation>
    </message>
    <message>
        <source>With 500 points in each class, which has the lower true error?</source>
        <translation>各クラス 500 点のとき、真の誤り率が低いのはどちらでしょうか。</translation>
    </message>
    <message>
        <source>With 8 Gaussians for each class, where will the log-likelihood end?</source>
        <translation>各クラスの混合数を 8 にすると、最後の対数尤度はどうなるでしょうか。</translation>
    </message>
    <message>
        <source>With both means at 0, the equation is $\frac{3}{4} x_1^2 - 3 x_2^2 = 0$, or $x_2 = \pm x_1 / 2$. Classes with the same mean can still be told apart, by their shapes.</source>
        <translation>平均がどちらも 0 なら、式は $\frac{3}{4} x_1^2 - 3 x_2^2 = 0$、つまり $x_2 = \pm x_1 / 2$ です。平均が同じクラスでも、形の違いで区別できます。</translation>
    </message>
    <message>
        <source>With both numbers and categories, naive Bayes has an equation for each level.</source>
        <translation>数値とカテゴリ変数の両方があるとき、ナイーブベイズの境界の式は水準ごとに異なります。</translation>
    </message>
    <message>
        <source>With fewer points, the true classes overlap less.</source>
        <translation>点が減って、真のクラスの重なりが小さくなった。</translation>
    </message>
    <message>
        <source>With more features than patients, random labels would separate just as well. Ask for the held-out accuracy, with the projection and any choice of genes redone inside each fold, or for a test with shuffled labels.</source>
        <translation>特徴量が患者数より多ければ、でたらめなラベルでも同じように分離します。射影と遺伝子の選択を分割ごとにやり直した検証の正解率か、ラベルをシャッフルする検定を求めます。</translation>
    </message>
    <message>
        <source>With one dimension, each digit is a single template, darker or lighter. **Pictures** shows the held-out rows that it gets wrong.</source>
        <translation>次元数が 1 のとき、各数字は濃淡だけが変わる1枚のひな形です。**画像**には、検証で誤った行が表示されます。</translation>
    </message>
    <message>
        <source>With one feature there is only one direction.</source>
        <translation>特徴量が1つのとき、方向は1つしかありません。</translation>
    </message>
    <message>
        <source>With over {count} rows, leave-one-out makes the automatic choice once for each fifth of them, without that fifth.</source>
        <translation>行数が {count} を超えるため、一つ抜き法での自動選択は、行を5つに分け、それぞれを除いて1回ずつ行います。</translation>
    </message>
    <message>
        <source>With plenty of data, the three agree fairly well (an error is 100% minus an accuracy). The true error is also close to the **Bayes error**, the least that any classifier can have.</source>
        <translation>データが十分にあれば、3つはかなりよく一致します（誤り率は 100% から正解率を引いた値です）。真の誤り率は、どの識別器も下回れない**ベイズ誤り率**にも近くなっています。</translation>
    </message>
    <message>
        <source>With real data, how should you choose $k$?</source>
        <translation>実データでは、$k$ をどう選ぶべきでしょうか。</translation>
    </message>
    <message>
        <source>With so few rows for the features, any classes are separable</source>
        <translation>特徴量の数に比べて行がとても少なく、どんなクラス分けも線形分離できる</translation>
    </message>
    <message>
        <source>With student ID {id}:</source>
        <translation>学籍番号 {id} の場合:</translation>
    </message>
    <message>
        <source>With ten tosses, even the best rule names the wrong coin 16% of the time. That is the **Bayes error**.</source>
        <translation>10回投げるだけでは、最良の規則でも 16% の割合で硬貨を取り違えます。これが**ベイズ誤り率**です。</translation>
    </message>
    <message>
        <source>With the classes weighted by their priors, the accuracy is {accuracy}; the baseline is {baseline}.</source>
        <translation>各クラスを事前確率で重みづけした正解率は{accuracy}で、その基準値は{baseline}である。</translation>
    </message>
    <message>
        <source>With the sliders in the **Model** panel, and some shrinkage, bring the true error below 22%.</source>
        <translation>**モデル**パネルのスライダーで、収縮も使って、真の誤り率を 22% 未満にしてください。</translation>
    </message>
    <message>
        <source>With three classes, least squares fits one linear function to each: 1 for its own rows, and 0 for the others. The largest wins. Here two straight lines could separate the classes almost perfectly, yet much of B is lost.</source>
        <translation>クラスが3つのとき、最小二乗法はクラスごとに線形関数を当てはめます。目標値は自分の行で 1、ほかの行で 0 で、最大のものが勝ちます。ここでは2本の直線でほぼ完全に分けられるのに、B の多くが失われています。</translation>
    </message>
    <message>
        <source>With two classes the larger posterior is at least 0.5. Go up slowly from there, and watch both goals.</source>
        <translation>2クラスでは大きいほうの事後確率は 0.5 以上です。そこから少しずつ上げて、両方の目標を見ましょう。</translation>
    </message>
    <message>
        <source>With two features, ten bins for each make 100 cells. Already many at the edge hold no point at all.</source>
        <translation>特徴量が2つなら、それぞれ10個のビンでセルは100個になります。端のセルの多くには、すでに点が1つもありません。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>クラス内</translation>
    </message>
    <message>
        <source>Within-class scatter S_W</source>
        <translation>クラス内変動行列 S_W</translation>
    </message>
    <message>
        <source>Without names to match, the file needs {expected} columns in this order, but it has {found}: {columns}.</source>
        <translation>列名で対応させられない場合は、次の順の {expected} 列が必要ですが、ファイルは {found} 列です: {columns}。</translation>
    </message>
    <message>
        <source>Without the buttons, turn $w$ until $J$ is over 90% of its greatest value. After a click on the plot, the arrow keys turn it finely.</source>
        <translation>ボタンを使わずに、$J$ が最大値の 90% を超えるまで $w$ を回してください。図をクリックした後は、矢印キーで細かく回せます。</translation>
    </message>
    <message>
        <source>Without the truth</source>
        <translation>真の値が分からないとき</translation>
    </message>
    <message>
        <source>Work it out for $\mu_1 = 4$, $\mu_2 = 7$, $\sigma = 1.5$ and priors $P_1 = 0.8$, $P_2 = 0.2$. Give two decimals.</source>
        <translation>$\mu_1 = 4$、$\mu_2 = 7$、$\sigma = 1.5$、事前確率 $P_1 = 0.8$、$P_2 = 0.2$ のときの位置を、小数第2位まで求めてください。</translation>
    </message>
    <message>
        <source>Work out $w \propto S_W^{-1} (\mu_1 - \mu_2)$, and press **Fisher** to compare. What would the ratio $w_2 / w_1$ be if the second variance were 2.5, and not 1?</source>
        <translation>$w \propto S_W^{-1} (\mu_1 - \mu_2)$ を計算し、**フィッシャー**を押して比べてください。2番目の分散が 1 ではなく 2.5 だったら、比 $w_2 / w_1$ はいくつになりますか。</translation>
    </message>
    <message>
        <source>Work out $w \propto S_W^{-1} (\mu_1 - \mu_2)$. What is the ratio $w_2 / w_1$?</source>
        <translation>$w \propto S_W^{-1} (\mu_1 - \mu_2)$ を計算してください。比 $w_2 / w_1$ はいくつですか。</translation>
    </message>
    <message>
        <source>Work out the cost of a row of B with $a = 10$.</source>
        <translation>$a = 10$ である B の行の損失を計算してみましょう。</translation>
    </message>
    <message>
        <source>Work out the precision for Sick from the matrix, to three decimals.</source>
        <translation>混同行列から、「病気」の適合率を小数第3位まで求めてください。</translation>
    </message>
    <message>
        <source>Work out the summer posterior of Flu for a patient with both symptoms, to two decimals.</source>
        <translation>両方の症状がある患者について、夏のインフルエンザの事後確率を小数第2位まで計算してください。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>計算過程</translation>
    </message>
    <message>
        <source>Working it out</source>
        <translation>計算中</translation>
    </message>
    <message>
        <source>Worn coins</source>
        <translation>すり減った硬貨</translation>
    </message>
    <message>
        <source>Worse than both</source>
        <translation>どちらよりも悪い</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>Would a million rows bring QDA close to the Bayes error here?</source>
        <translation>行が 100 万あれば、ここでの QDA はベイズ誤り率に近づくでしょうか。</translation>
    </message>
    <message>
        <source>Would it stop if we let it run for long enough?</source>
        <translation>十分に長く続ければ止まるでしょうか。</translation>
    </message>
    <message>
        <source>Would the whole procedure do as well if the labels were shuffled?</source>
        <translation>ラベルを並べ替えても、手順全体で同じ成績が出るかを調べます。</translation>
    </message>
    <message>
        <source>Would this axis move if you swapped the colours of some points?</source>
        <translation>いくつかの点の色を入れ替えたら、この軸は動くでしょうか。</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>先に答えを書いてください。</translation>
    </message>
    <message>
        <source>X has no column “{column}”.</source>
        <translation>X に列「{column}」がありません。</translation>
    </message>
    <message>
        <source>X has {rows:,} rows, but the shape of y is {shape}.</source>
        <translation>X は {rows:,} 行ですが、y の形状は {shape} です。</translation>
    </message>
    <message>
        <source>X is infinite in row {row} of column “{column}”.</source>
        <translation>X の列「{column}」の {row} 行目が無限大です。</translation>
    </message>
    <message>
        <source>X must be an array or a data frame. Read a file first, as with pandas.read_csv.</source>
        <translation>X は配列かデータフレームにしてください。ファイルは先に pandas.read_csv などで読み込みます。</translation>
    </message>
    <message>
        <source>X must have rows and columns, but its shape is {shape}.</source>
        <translation>X には行と列が必要ですが、形状は {shape} です。</translation>
    </message>
    <message>
        <source>X must hold real numbers, with as many in each row.</source>
        <translation>X は実数からなり、各行の長さが同じである必要があります。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Yes, at the best line.</source>
        <translation>最良の直線で止まる。</translation>
    </message>
    <message>
        <source>Yes: it is the same group of patients.</source>
        <translation>はい。同じ患者の集まりだからです。</translation>
    </message>
    <message>
        <source>Yes: it will make more mistakes in service too.</source>
        <translation>悪い。稼働中のポンプでも誤りが増える。</translation>
    </message>
    <message>
        <source>You can also click **Brass** in the **Classes** panel, double-click its mean weight and type 4.5.</source>
        <translation>**クラス**パネルで**黄銅貨**をクリックし、重さの平均をダブルクリックして 4.5 と入力してもかまいません。</translation>
    </message>
    <message>
        <source>You can change anything but: {what}.</source>
        <translation>次のもの以外は変更できます: {what}。</translation>
    </message>
    <message>
        <source>You can change: {what}.</source>
        <translation>変更できるもの: {what}。</translation>
    </message>
    <message>
        <source>You can type 200 in the box beside the slider. How many of the 200 points does a bin then hold?</source>
        <translation>スライダーの横の欄に 200 と入力できます。そのとき、200 点のうち1つのビンに入るのは何点でしょうか。</translation>
    </message>
    <message>
        <source>You have found **Fisher&apos;s direction**, $w \propto S_W^{-1} (\mu_1 - \mu_2)$, where $S_W$ is the scatter within the classes. $S_W^{-1}$ turns $w$ away from the directions in which the classes are noisy.</source>
        <translation>これが**フィッシャーの方向** $w \propto S_W^{-1} (\mu_1 - \mu_2)$ です。$S_W$ はクラス内変動行列です。$S_W^{-1}$ は、クラスのばらつきが大きい方向から $w$ を遠ざけます。</translation>
    </message>
    <message>
        <source>You need a space in which each feature is divided by its own standard deviation.</source>
        <translation>各特徴量を、それ自身の標準偏差で割る空間が必要です。</translation>
    </message>
    <message>
        <source>You store 400 pictures with $m = 10$: the weights of each picture, and once only the mean and the eigenvectors. How many numbers is that?</source>
        <translation>400 枚の画像を $m = 10$ で保存します。画像ごとの重みと、平均と固有ベクトルを1組だけ保存すると、数は全部で何個ですか。</translation>
    </message>
    <message>
        <source>Youden&apos;s Point</source>
        <translation>Youdenの点</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Your own hand</source>
        <translation>自分の字で</translation>
    </message>
    <message>
        <source>Your own scikit-learn model.</source>
        <translation>自分で用意した scikit-learn のモデルです。</translation>
    </message>
    <message>
        <source>Your progress is not being saved. {reason}</source>
        <translation>進み具合を保存できていません。{reason}</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>ZCA</source>
        <translation>ZCA</translation>
    </message>
    <message>
        <source>ZCA within classes</source>
        <translation>クラス内の ZCA</translation>
    </message>
    <message>
        <source>ZCA: turn back to the features&apos; axes</source>
        <translation>ZCA: 特徴量の軸の向きに戻す</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>a Gaussian mixture for each class, fitted by the EM algorithm</source>
        <translation>EMアルゴリズムでクラスごとに当てはめた混合正規分布</translation>
    </message>
    <message>
        <source>a circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>a decision tree (CART with the Gini index; scikit-learn)</source>
        <translation>決定木（ジニ係数によるCART、scikit-learn）</translation>
    </message>
    <message>
        <source>a hyperbola</source>
        <translation>双曲線</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>a neural network with one hidden layer of tanh units (scikit-learn)</source>
        <translation>tanhユニットの隠れ層を1層もつニューラルネットワーク（scikit-learn）</translation>
    </message>
    <message>
        <source>a parabola</source>
        <translation>放物線</translation>
    </message>
    <message>
        <source>a random forest (scikit-learn)</source>
        <translation>ランダムフォレスト（scikit-learn）</translation>
    </message>
    <message>
        <source>a support vector machine for each pair of classes (scikit-learn)</source>
        <translation>クラスの対ごとのサポートベクトルマシン（scikit-learn）</translation>
    </message>
    <message>
        <source>alcalinity of ash</source>
        <translation>灰分のアルカリ度</translation>
    </message>
    <message>
        <source>alcohol</source>
        <translation>アルコール</translation>
    </message>
    <message>
        <source>an ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>area error</source>
        <translation>面積の標準誤差</translation>
    </message>
    <message>
        <source>as the largest count</source>
        <translation>度数の最大値として</translation>
    </message>
    <message>
        <source>as the reciprocal of the features&apos; total variance</source>
        <translation>特徴量の分散の合計の逆数として</translation>
    </message>
    <message>
        <source>ash</source>
        <translation>灰分</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>自動的に</translation>
    </message>
    <message>
        <source>b: the change in the log odds for one unit of the feature</source>
        <translation>b: 特徴量 1 単位あたりの対数オッズの変化</translation>
    </message>
    <message>
        <source>benign</source>
        <translation>良性</translation>
    </message>
    <message>
        <source>best model, McNemar&apos;s test</source>
        <translation>最良のモデル, McNemar検定</translation>
    </message>
    <message>
        <source>by BIC</source>
        <translation>BICにより</translation>
    </message>
    <message>
        <source>by Ledoit and Wolf&apos;s formula</source>
        <translation>Ledoit–Wolfの式により</translation>
    </message>
    <message>
        <source>by the least Brier loss in an inner 5-fold cross-validation</source>
        <translation>内側の5分割交差検証のBrier損失が最小になるように</translation>
    </message>
    <message>
        <source>by the least Brier loss on left-out training samples</source>
        <translation>学習データから順に除いたサンプルのBrier損失が最小になるように</translation>
    </message>
    <message>
        <source>by the least error in an inner 5-fold cross-validation</source>
        <translation>内側の5分割交差検証の誤り率が最小になるように</translation>
    </message>
    <message>
        <source>b₁ is the skewness and b₂ the kurtosis. A small p means that the class is not Gaussian, and p* is corrected for the sample&apos;s size.</source>
        <translation>b₁ は歪度、b₂ は尖度です。p が小さければ、そのクラスは正規分布に従いません。p* はサンプル数で補正した値です。</translation>
    </message>
    <message>
        <source>canonical axes, biplot</source>
        <translation>正準軸, バイプロット</translation>
    </message>
    <message>
        <source>check the values and the class, and exclude a row only if it is a mistake</source>
        <translation>値とクラスを確かめ、誤りだった場合にだけ除外してください</translation>
    </message>
    <message>
        <source>class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>class column, target</source>
        <translation>クラスの列, 目的変数</translation>
    </message>
    <message>
        <source>color intensity</source>
        <translation>色の濃さ</translation>
    </message>
    <message>
        <source>compactness error</source>
        <translation>コンパクト度の標準誤差</translation>
    </message>
    <message>
        <source>compare LDA with QDA on the held-out rows</source>
        <translation>LDA と QDA を検証結果で比べてください</translation>
    </message>
    <message>
        <source>compare LDA with QDA, which allows for that</source>
        <translation>この違いを扱える QDA と LDA を比べてください</translation>
    </message>
    <message>
        <source>compare LDA with RDA, as the rows are few for QDA</source>
        <translation>QDA には行が少ないので、LDA と RDA を比べてください</translation>
    </message>
    <message>
        <source>compare the classes&apos; shares, not their shapes</source>
        <translation>分布の形ではなく、クラスごとの割合を比べてください</translation>
    </message>
    <message>
        <source>compare with a model that assumes less, such as logistic regression or kNN</source>
        <translation>ロジスティック回帰や kNN など、仮定の少ないモデルと比べてください</translation>
    </message>
    <message>
        <source>concave points error</source>
        <translation>凹点数の標準誤差</translation>
    </message>
    <message>
        <source>concavity error</source>
        <translation>凹みの標準誤差</translation>
    </message>
    <message>
        <source>confidence intervals, calibration, Brier score, repeated k-fold, permutation test</source>
        <translation>信頼区間, 較正, キャリブレーション, Brierスコア, 交差検証の反復, 並べ替え検定</translation>
    </message>
    <message>
        <source>confusion matrix, accuracy, error rate, precision, recall, F1, kappa, cross-validation, k-fold, leave-one-out, hold-out, Bayes error</source>
        <translation>混同行列, 正解率, 誤り率, 適合率, 精度, 再現率, F値, カッパ係数, 交差検証, クロスバリデーション, 一つ抜き法, ホールドアウト, ベイズ誤り率</translation>
    </message>
    <message>
        <source>conic, discriminant function, weights</source>
        <translation>二次曲線, 識別関数, 判別関数, 重み</translation>
    </message>
    <message>
        <source>cross-validation on {folds} predefined folds</source>
        <translation>あらかじめ指定した{folds}分割による交差検証</translation>
    </message>
    <message>
        <source>crossing lines</source>
        <translation>交わる2直線</translation>
    </message>
    <message>
        <source>cultivar</source>
        <translation>品種</translation>
    </message>
    <message>
        <source>cv could not split these rows: {reason}</source>
        <translation>cv はこれらの行を分割できませんでした: {reason}</translation>
    </message>
    <message>
        <source>cv must hold out each row exactly once, and train on all the others, as KFold does. For other schemes use repeats, validation=&quot;holdout&quot; or test; or give statpr_core.estimators.Classifier to cross_val_score.</source>
        <translation>cv は KFold のように、各行をちょうど 1 回ずつ検証に使い、残りのすべての行で学習する必要があります。ほかの方式には repeats、validation=&quot;holdout&quot;、test を使うか、statpr_core.estimators.Classifier を cross_val_score に渡してください。</translation>
    </message>
    <message>
        <source>d, the features that were tested</source>
        <translation>d: 検定に使った特徴量の数</translation>
    </message>
    <message>
        <source>decision boundary, scatter plot, Fisher plane, posterior shading, density, support vectors</source>
        <translation>識別境界, 決定境界, 決定領域, 散布図, フィッシャー平面, 事後確率の濃淡, 密度, サポートベクトル</translation>
    </message>
    <message>
        <source>decorrelation, principal axes</source>
        <translation>無相関化, 主軸</translation>
    </message>
    <message>
        <source>diagnosis</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>discriminant analysis, canonical correlation</source>
        <translation>判別分析, 正準相関</translation>
    </message>
    <message>
        <source>division by the sample&apos;s total</source>
        <translation>サンプルごとの合計による除算</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>eigenfaces</source>
        <translation>固有顔</translation>
    </message>
    <message>
        <source>feature selection, number of features</source>
        <translation>特徴選択, 変数選択, 特徴量の数</translation>
    </message>
    <message>
        <source>file, sheet, test file</source>
        <translation>ファイル, シート, テストデータ</translation>
    </message>
    <message>
        <source>flavanoids</source>
        <translation>フラバノイド</translation>
    </message>
    <message>
        <source>fractal dimension error</source>
        <translation>フラクタル次元の標準誤差</translation>
    </message>
    <message>
        <source>from the number of samples</source>
        <translation>サンプル数から</translation>
    </message>
    <message>
        <source>from the size of the smallest class</source>
        <translation>最小のクラスのサンプル数から</translation>
    </message>
    <message>
        <source>g is the sum of the three terms before it; the smallest is the most probable.</source>
        <translation>g はその前の3項の和で、最小のクラスが最も確からしいクラスです。</translation>
    </message>
    <message>
        <source>gaps, imputation, dropped rows</source>
        <translation>欠損値, 補完, 除いた行</translation>
    </message>
    <message>
        <source>go by the plot alone</source>
        <translation>図だけで判断してください</translation>
    </message>
    <message>
        <source>group must name a column, or have a value for each row of X.</source>
        <translation>group には列名か、X の行ごとの値を指定してください。</translation>
    </message>
    <message>
        <source>handwriting</source>
        <translation>手書き</translation>
    </message>
    <message>
        <source>histograms, gaps</source>
        <translation>ヒストグラム, 欠損値</translation>
    </message>
    <message>
        <source>hold-out validation</source>
        <translation>ホールドアウト法</translation>
    </message>
    <message>
        <source>hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>images, digits</source>
        <translation>画像, 数字</translation>
    </message>
    <message>
        <source>important variables, ANOVA, p value, false discovery rate</source>
        <translation>重要な変数, 分散分析, p値, 偽発見率</translation>
    </message>
    <message>
        <source>is</source>
        <translation>が次に等しい</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>が次より大きい</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>が次より小さい</translation>
    </message>
    <message>
        <source>is near</source>
        <translation>が次に近い</translation>
    </message>
    <message>
        <source>it has few values, so try it as a category</source>
        <translation>値の種類が少ないので、カテゴリとして扱ってみてください</translation>
    </message>
    <message>
        <source>k = {k} was chosen automatically; each fold chooses its own.</source>
        <translation>k = {k} は自動で選びました。検証では分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>k nearest neighbours</source>
        <translation>k最近傍法</translation>
    </message>
    <message>
        <source>learning curve, sample size</source>
        <translation>学習曲線, サンプルサイズ</translation>
    </message>
    <message>
        <source>least-squares regression on the class indicators</source>
        <translation>クラスの指示変数に対する最小二乗回帰</translation>
    </message>
    <message>
        <source>leave-one-group-out cross-validation</source>
        <translation>グループ単位の一つ抜き交差検証</translation>
    </message>
    <message>
        <source>leave-one-out cross-validation</source>
        <translation>一つ抜き交差検証</translation>
    </message>
    <message>
        <source>linear discriminant analysis (LDA), with a pooled covariance matrix</source>
        <translation>共通の共分散行列による線形判別分析（LDA）</translation>
    </message>
    <message>
        <source>logistic coefficients, standard errors</source>
        <translation>ロジスティック回帰の係数, 標準誤差</translation>
    </message>
    <message>
        <source>logistic regression, fitted by Newton&apos;s method</source>
        <translation>ニュートン法で当てはめたロジスティック回帰</translation>
    </message>
    <message>
        <source>look at the outlying rows</source>
        <translation>外れ値の行を確かめてください</translation>
    </message>
    <message>
        <source>losses needs a row for each actual class and a column for each decision, as in 0,1;5,0. The classes are, in order: {classes}.</source>
        <translation>losses には、0,1;5,0 のように、正解のクラスごとの行と識別結果ごとの列が必要です。クラスの順: {classes}。</translation>
    </message>
    <message>
        <source>m is a class&apos;s mean along w, and s² its sum of squares, with no divisor. At the threshold the posteriors are equal, under the pooled variance.</source>
        <translation>m は w に射影したクラスの平均、s² はその平方和（割る前の値）です。しきい値では、共通の分散のもとで事後確率が等しくなります。</translation>
    </message>
    <message>
        <source>magnesium</source>
        <translation>マグネシウム</translation>
    </message>
    <message>
        <source>malic acid</source>
        <translation>リンゴ酸</translation>
    </message>
    <message>
        <source>malignant</source>
        <translation>悪性</translation>
    </message>
    <message>
        <source>mean area</source>
        <translation>面積の平均</translation>
    </message>
    <message>
        <source>mean compactness</source>
        <translation>コンパクト度の平均</translation>
    </message>
    <message>
        <source>mean concave points</source>
        <translation>凹点数の平均</translation>
    </message>
    <message>
        <source>mean concavity</source>
        <translation>凹みの平均</translation>
    </message>
    <message>
        <source>mean fractal dimension</source>
        <translation>フラクタル次元の平均</translation>
    </message>
    <message>
        <source>mean perimeter</source>
        <translation>周囲長の平均</translation>
    </message>
    <message>
        <source>mean radius</source>
        <translation>半径の平均</translation>
    </message>
    <message>
        <source>mean smoothness</source>
        <translation>滑らかさの平均</translation>
    </message>
    <message>
        <source>mean symmetry</source>
        <translation>対称性の平均</translation>
    </message>
    <message>
        <source>mean texture</source>
        <translation>きめの平均</translation>
    </message>
    <message>
        <source>mean, covariance, correlation, class colour</source>
        <translation>平均, 共分散, 相関, クラスの色</translation>
    </message>
    <message>
        <source>misclassified rows, typicality</source>
        <translation>誤識別した行, 誤判別, 典型度</translation>
    </message>
    <message>
        <source>model must be a model&apos;s name, or a scikit-learn classifier such as SVC(), not {value}.</source>
        <translation>model にはモデルの名前か、SVC() のような scikit-learn の識別器を指定してください。{value} は使えません。</translation>
    </message>
    <message>
        <source>n of {0}</source>
        <translation>{0}の n</translation>
    </message>
    <message>
        <source>n − 1, as in R</source>
        <translation>n − 1（R と同じ）</translation>
    </message>
    <message>
        <source>n, as in scikit-learn</source>
        <translation>n（scikit-learn と同じ）</translation>
    </message>
    <message>
        <source>n, the rows that were tested</source>
        <translation>n: 検定に使った行数</translation>
    </message>
    <message>
        <source>n: the number of rows, without those of a test file</source>
        <translation>n：行数（テストファイルの行を除く）</translation>
    </message>
    <message>
        <source>naive Bayes and logistic regression suit such data</source>
        <translation>このようなデータには、ナイーブベイズやロジスティック回帰が向いています</translation>
    </message>
    <message>
        <source>naive Bayes, with a Gaussian for each numeric feature and Laplace-smoothed shares for each category</source>
        <translation>ナイーブベイズ（数値の特徴量には正規分布、カテゴリにはラプラス平滑化した割合を仮定）</translation>
    </message>
    <message>
        <source>new samples, unknowns, classify</source>
        <translation>新しいサンプル, 未知サンプル, 識別</translation>
    </message>
    <message>
        <source>no boundary</source>
        <translation>境界なし</translation>
    </message>
    <message>
        <source>no step mends features with few values, so try {columns} as categories</source>
        <translation>値の種類が少ない特徴量は前処理では直らないので、{columns} をカテゴリとして扱ってみてください</translation>
    </message>
    <message>
        <source>nonflavanoid phenols</source>
        <translation>非フラバノイドフェノール</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>nothing needs changing</source>
        <translation>変更の必要はありません</translation>
    </message>
    <message>
        <source>od280/od315 of diluted wines</source>
        <translation>吸光度比 280/315</translation>
    </message>
    <message>
        <source>outliers, Mahalanobis distance</source>
        <translation>外れ値, マハラノビス距離</translation>
    </message>
    <message>
        <source>p = (1 + shuffles that score at least as well) / (1 + shuffles). Each shuffle learns every step again, and each row gets its likeliest class.</source>
        <translation>p = (1 + 同等以上の成績の回数) / (1 + 並べ替え回数)。並べ替えごとに全ステップを学習し直し、各行を事後確率が最大のクラスに識別します。</translation>
    </message>
    <message>
        <source>p(numbers)</source>
        <translation>p(数値)</translation>
    </message>
    <message>
        <source>p(x | k), per unit of the raw features</source>
        <translation>元の特徴量の単位あたりの p(x | k)</translation>
    </message>
    <message>
        <source>p: McNemar&apos;s exact test, against no. {number}.</source>
        <translation>p: {number} 番に対するMcNemarの正確検定。</translation>
    </message>
    <message>
        <source>p: McNemar&apos;s test on whole groups, against no. {number}.</source>
        <translation>p: {number} 番に対するグループ単位のMcNemar検定。</translation>
    </message>
    <message>
        <source>p: the corrected t test over {count} repeats, against no. {number}.</source>
        <translation>p: {number} 番に対する、{count} 回の繰り返しでの補正t検定。</translation>
    </message>
    <message>
        <source>parallel lines</source>
        <translation>平行な2直線</translation>
    </message>
    <message>
        <source>partial least squares (PLS) on the class indicators</source>
        <translation>クラスの指示変数に対する部分最小二乗法（PLS）</translation>
    </message>
    <message>
        <source>perimeter error</source>
        <translation>周囲長の標準誤差</translation>
    </message>
    <message>
        <source>petal length (cm)</source>
        <translation>花弁長 (cm)</translation>
    </message>
    <message>
        <source>petal width (cm)</source>
        <translation>花弁幅 (cm)</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>positive must name a class, and “{name}” is none. The classes are: {classes}.</source>
        <translation>positive にはクラス名を指定してください。「{name}」はクラスではありません。クラス：{classes}。</translation>
    </message>
    <message>
        <source>posterior, likelihood, Bayes&apos; rule, probe</source>
        <translation>事後確率, 尤度, ベイズの定理, プローブ</translation>
    </message>
    <message>
        <source>prefer LDA or RDA to QDA without shrinkage</source>
        <translation>収縮なしの QDA ではなく、LDA か RDA を使ってください</translation>
    </message>
    <message>
        <source>preprocessing</source>
        <translation>前処理</translation>
    </message>
    <message>
        <source>principal component analysis (PCA)</source>
        <translation>主成分分析（PCA）</translation>
    </message>
    <message>
        <source>prior probabilities, prevalence</source>
        <translation>事前確率, 有病率</translation>
    </message>
    <message>
        <source>priors must be sample, equal, or a value for each class by name, as in a=0.2,b=0.8. The classes are: {classes}.</source>
        <translation>priors には sample、equal、または a=0.2,b=0.8 のようにクラス名ごとの値を指定してください。クラス: {classes}。</translation>
    </message>
    <message>
        <source>proanthocyanins</source>
        <translation>プロアントシアニン</translation>
    </message>
    <message>
        <source>projection, criterion J, scatter</source>
        <translation>射影, 評価基準J, 変動</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>プロリン</translation>
    </message>
    <message>
        <source>quadratic discriminant analysis (QDA), with a covariance matrix for each class</source>
        <translation>クラスごとの共分散行列による二次判別分析（QDA）</translation>
    </message>
    <message>
        <source>radius error</source>
        <translation>半径の標準誤差</translation>
    </message>
    <message>
        <source>random numbers</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>regularized discriminant analysis (RDA)</source>
        <translation>正則化判別分析（RDA）</translation>
    </message>
    <message>
        <source>replicates, copied rows</source>
        <translation>反復測定, 重複した行</translation>
    </message>
    <message>
        <source>resubstitution</source>
        <translation>再代入法</translation>
    </message>
    <message>
        <source>roles, variables, categories</source>
        <translation>役割, 説明変数, カテゴリ</translation>
    </message>
    <message>
        <source>scikit-learn could not fit this model: {reason}</source>
        <translation>scikit-learn はこのモデルを学習できませんでした: {reason}</translation>
    </message>
    <message>
        <source>scikit-learn warned that this model&apos;s fit did not converge.</source>
        <translation>このモデルの学習は収束しなかったと scikit-learn が警告しました。</translation>
    </message>
    <message>
        <source>scree plot, correlation matrix, best pairs</source>
        <translation>スクリープロット, 寄与率, 相関行列, 最良の組</translation>
    </message>
    <message>
        <source>select or reduce the features first, and keep the shrinkage automatic</source>
        <translation>先に特徴選択か次元削減を行い、収縮は自動のままにしてください</translation>
    </message>
    <message>
        <source>sepal length (cm)</source>
        <translation>がく長 (cm)</translation>
    </message>
    <message>
        <source>sepal width (cm)</source>
        <translation>がく幅 (cm)</translation>
    </message>
    <message>
        <source>setosa</source>
        <translation>セトサ</translation>
    </message>
    <message>
        <source>smoothness error</source>
        <translation>滑らかさの標準誤差</translation>
    </message>
    <message>
        <source>so small a share matters little, but check the first few</source>
        <translation>割合が小さいので影響はわずかですが、上位の数行は確かめてください</translation>
    </message>
    <message>
        <source>some folds shrunk</source>
        <translation>一部の分割で収縮</translation>
    </message>
    <message>
        <source>species</source>
        <translation>種</translation>
    </message>
    <message>
        <source>spreadsheet, cells, edit rows</source>
        <translation>スプレッドシート, セル, 行の編集</translation>
    </message>
    <message>
        <source>standardization, z scores, autoscaling</source>
        <translation>標準化, zスコア, オートスケーリング, 正規化</translation>
    </message>
    <message>
        <source>stratified {folds}-fold cross-validation</source>
        <translation>層化{folds}分割交差検証</translation>
    </message>
    <message>
        <source>symmetry error</source>
        <translation>対称性の標準誤差</translation>
    </message>
    <message>
        <source>test must be a pair (X, y), or a frame with “{column}”.</source>
        <translation>test には (X, y) の組か、列「{column}」を持つデータフレームを指定してください。</translation>
    </message>
    <message>
        <source>texture error</source>
        <translation>きめの標準誤差</translation>
    </message>
    <message>
        <source>the Savitzky–Golay first derivative (a quadratic over {window} points)</source>
        <translation>Savitzky–Golay法の1次微分（2次式、{window}点）</translation>
    </message>
    <message>
        <source>the averaged perceptron, on standardized features</source>
        <translation>標準化した特徴量に対する平均化パーセプトロン</translation>
    </message>
    <message>
        <source>the bandwidth h</source>
        <translation>バンド幅h</translation>
    </message>
    <message>
        <source>the centred log-ratio (CLR)</source>
        <translation>有心対数比（CLR）</translation>
    </message>
    <message>
        <source>the cost C</source>
        <translation>コストC</translation>
    </message>
    <message>
        <source>the dimension of the subspaces</source>
        <translation>部分空間の次元</translation>
    </message>
    <message>
        <source>the greatest depth</source>
        <translation>木の最大の深さ</translation>
    </message>
    <message>
        <source>the greatest number of discriminant axes</source>
        <translation>判別軸の数の上限</translation>
    </message>
    <message>
        <source>the k-nearest-neighbour rule, by Euclidean distance</source>
        <translation>ユークリッド距離によるk最近傍法</translation>
    </message>
    <message>
        <source>the kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>the kernel scale γ</source>
        <translation>カーネルのスケールγ</translation>
    </message>
    <message>
        <source>the largest number of Gaussians in a class</source>
        <translation>クラスあたりの正規分布の最大数</translation>
    </message>
    <message>
        <source>the least number of samples in a leaf</source>
        <translation>葉の最小サンプル数</translation>
    </message>
    <message>
        <source>the natural logarithm</source>
        <translation>自然対数</translation>
    </message>
    <message>
        <source>the nearest class mean, by Euclidean distance</source>
        <translation>ユークリッド距離による最近平均法</translation>
    </message>
    <message>
        <source>the number of bins for each feature</source>
        <translation>特徴量あたりのビン数</translation>
    </message>
    <message>
        <source>the number of epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>the number of hidden units</source>
        <translation>隠れユニット数</translation>
    </message>
    <message>
        <source>the number of neighbours k</source>
        <translation>近傍数k</translation>
    </message>
    <message>
        <source>the number of trees</source>
        <translation>木の本数</translation>
    </message>
    <message>
        <source>the number of trials</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>the pseudocount for smoothing</source>
        <translation>平滑化のために加える度数</translation>
    </message>
    <message>
        <source>the ridge penalty λ on the standardized features</source>
        <translation>標準化した特徴量に対するリッジ罰則λ</translation>
    </message>
    <message>
        <source>the shrinkage of the covariance towards its diagonal</source>
        <translation>共分散行列の対角方向への収縮の強さ</translation>
    </message>
    <message>
        <source>the square root</source>
        <translation>平方根</translation>
    </message>
    <message>
        <source>the standard normal variate (SNV)</source>
        <translation>標準正規変量（SNV）</translation>
    </message>
    <message>
        <source>the subspace method (CLAFIC)</source>
        <translation>部分空間法（CLAFIC）</translation>
    </message>
    <message>
        <source>the weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>the weight of the pooled covariance</source>
        <translation>共通の共分散行列の重み</translation>
    </message>
    <message>
        <source>threshold, cut-off, ROC curve, AUC, sensitivity, specificity, PPV, NPV, Youden, losses, costs, rejection</source>
        <translation>しきい値, 閾値, カットオフ, ROC曲線, AUC, 感度, 特異度, 陽性的中率, 陰性的中率, Youden, 損失, コスト, リジェクト, 棄却</translation>
    </message>
    <message>
        <source>total phenols</source>
        <translation>総フェノール</translation>
    </message>
    <message>
        <source>try the log step</source>
        <translation>前処理の対数を試してください</translation>
    </message>
    <message>
        <source>try the square root step</source>
        <translation>前処理の平方根を試してください</translation>
    </message>
    <message>
        <source>tuning, overfitting</source>
        <translation>調整, チューニング, 過学習</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>validation on a separate test set</source>
        <translation>テストデータによる検証</translation>
    </message>
    <message>
        <source>versicolor</source>
        <translation>バージカラー</translation>
    </message>
    <message>
        <source>virginica</source>
        <translation>バージニカ</translation>
    </message>
    <message>
        <source>w: the component&apos;s share of its class. The others share the rest.</source>
        <translation>w：クラスに占めるこの成分の割合です。残りは他の成分で分け合います。</translation>
    </message>
    <message>
        <source>whitening, sphering, ZCA</source>
        <translation>白色化, 球状化, ホワイトニング, ZCA</translation>
    </message>
    <message>
        <source>within classes</source>
        <translation>クラス内</translation>
    </message>
    <message>
        <source>worst area</source>
        <translation>面積の最悪値</translation>
    </message>
    <message>
        <source>worst compactness</source>
        <translation>コンパクト度の最悪値</translation>
    </message>
    <message>
        <source>worst concave points</source>
        <translation>凹点数の最悪値</translation>
    </message>
    <message>
        <source>worst concavity</source>
        <translation>凹みの最悪値</translation>
    </message>
    <message>
        <source>worst fractal dimension</source>
        <translation>フラクタル次元の最悪値</translation>
    </message>
    <message>
        <source>worst perimeter</source>
        <translation>周囲長の最悪値</translation>
    </message>
    <message>
        <source>worst radius</source>
        <translation>半径の最悪値</translation>
    </message>
    <message>
        <source>worst smoothness</source>
        <translation>滑らかさの最悪値</translation>
    </message>
    <message>
        <source>worst symmetry</source>
        <translation>対称性の最悪値</translation>
    </message>
    <message>
        <source>worst texture</source>
        <translation>きめの最悪値</translation>
    </message>
    <message>
        <source>y must have a class for each row. To name a column, give label={name}.</source>
        <translation>y には各行のクラスを指定してください。列を名前で指定するには label={name} とします。</translation>
    </message>
    <message>
        <source>z is 1 and then the standardized features, and w gives the log odds against “{name}”. H is the curvature. A step that would overshoot is halved.</source>
        <translation>z は 1 と標準化した特徴量を並べたもので、w は「{name}」に対する対数オッズを与えます。H は曲率です。行き過ぎるステップは半分にします。</translation>
    </message>
    <message>
        <source>z is 1 and then the standardized features; y is positive for the row&apos;s own class.</source>
        <translation>z は 1 と標準化した特徴量を並べたものです。y はその行自身のクラスで正です。</translation>
    </message>
    <message>
        <source>z is 1 and then the standardized features; y is positive for “{second}” and negative for “{first}”.</source>
        <translation>z は 1 と標準化した特徴量を並べたものです。y は「{second}」で正、「{first}」で負です。</translation>
    </message>
    <message>
        <source>z is how many SDs the row lies from its class&apos;s mean, in the feature where that is most.</source>
        <translation>z は、最も離れた特徴量で、クラス平均から標準偏差の何倍離れているかを表します。</translation>
    </message>
    <message>
        <source>{axis}, held out</source>
        <translation>{axis}（検証時）</translation>
    </message>
    <message>
        <source>{bins} bins were chosen automatically; each fold chooses its own.</source>
        <translation>ビンの数 {bins} は自動で選びました。検証では分割ごとに選び直します。</translation>
    </message>
    <message>
        <source>{choice} (automatic)</source>
        <translation>{choice}（自動）</translation>
    </message>
    <message>
        <source>{classes} (n = {size:,} each)</source>
        <translation>{classes}（各n = {size:,}）</translation>
    </message>
    <message>
        <source>{count:,} of {n:,} rows lie too far from their class for chance</source>
        <translation>{n:,} 行のうち {count:,} 行が、偶然では説明できないほどクラスから離れています</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} shuffles score at least as well as the true labels.</source>
        <translation>{total:,} 回のうち {count:,} 回が、本来のラベルと同等以上の成績です。</translation>
    </message>
    <message>
        <source>{count} bootstraps</source>
        <translation>ブートストラップ {count} 回</translation>
    </message>
    <message>
        <source>{count} new samples</source>
        <translation>別の標本 {count} 組</translation>
    </message>
    <message>
        <source>{error} error (95% interval {low} to {high})</source>
        <translation>誤り率 {error}（95% 区間 {low}～{high}）</translation>
    </message>
    <message>
        <source>{found}: {advice}.</source>
        <translation>{found}。{advice}。</translation>
    </message>
    <message>
        <source>{measure} is now {value}.</source>
        <translation>{measure}は現在 {value} です。</translation>
    </message>
    <message>
        <source>{measure}: {value}</source>
        <translation>{measure}: {value}</translation>
    </message>
    <message>
        <source>{measure}: {value} (goal: about {goal})</source>
        <translation>{measure}: {value}（目標: 約 {goal}）</translation>
    </message>
    <message>
        <source>{measure}: {value} (goal: above {goal})</source>
        <translation>{measure}: {value}（目標: {goal} より大）</translation>
    </message>
    <message>
        <source>{measure}: {value} (goal: below {goal})</source>
        <translation>{measure}: {value}（目標: {goal} 未満）</translation>
    </message>
    <message>
        <source>{measure}: {value} (goal: {goal})</source>
        <translation>{measure}: {value}（目標: {goal}）</translation>
    </message>
    <message>
        <source>{menu}: not available now</source>
        <translation>{menu}: 今は使えません</translation>
    </message>
    <message>
        <source>{model} · {rows}. Click the curve to use a value.</source>
        <translation>{model} · {rows}。曲線をクリックするとその値を使います。</translation>
    </message>
    <message>
        <source>{model} · {rows}. Each point uses a random part of the rows.</source>
        <translation>{model} · {rows}。各点は無作為に選んだ一部のサンプルによります。</translation>
    </message>
    <message>
        <source>{name} = {value:.4g} (%)</source>
        <translation>{name} = {value:.4g} の割合 (%)</translation>
    </message>
    <message>
        <source>{name} has no complete row of any training class.</source>
        <translation>{name} には、学習データのクラスに属し、値のそろった行がありません。</translation>
    </message>
    <message>
        <source>{name} holds “{field}”, which this StatPR does not know. A newer StatPR may open it.</source>
        <translation>{name} には、この StatPR が知らない項目「{field}」があります。新しい StatPR なら開けるかもしれません。</translation>
    </message>
    <message>
        <source>{name} is damaged, cut short, or not a StatPR file.</source>
        <translation>{name} は壊れているか、途中で切れているか、StatPR のファイルではありません。</translation>
    </message>
    <message>
        <source>{name} is damaged: its “{part}” entry is not valid.</source>
        <translation>{name} は壊れています: 項目「{part}」が正しくありません。</translation>
    </message>
    <message>
        <source>{name} unpacks to more than {limit:,} MB, which is the limit.</source>
        <translation>{name} を展開すると上限の {limit:,} MB を超えます。</translation>
    </message>
    <message>
        <source>{name} was chosen within each fold {rule} ({value} in the final model).</source>
        <translation>{name}は、分割ごとに、{rule}決めた（最終モデルでは{value}）。</translation>
    </message>
    <message>
        <source>{name} was chosen {rule} ({value} in the final model).</source>
        <translation>{name}は、{rule}決めた（最終モデルでは{value}）。</translation>
    </message>
    <message>
        <source>{name} was saved by a newer StatPR, in format {version}. Update StatPR to open it.</source>
        <translation>{name} は新しい StatPR（形式 {version}）で保存されています。StatPR を更新してください。</translation>
    </message>
    <message>
        <source>{name} was set to {typed}, but the data called for {used}.</source>
        <translation>{name}は{typed}に設定したが、データの制約により{used}となった。</translation>
    </message>
    <message>
        <source>{name} was set to {typed}.</source>
        <translation>{name}は{typed}とした。</translation>
    </message>
    <message>
        <source>{name}. Rows: {rows:,}. Not classified: {undecided:,}. Outside the training range: {outside:,}.</source>
        <translation>{name}: {rows:,} 行、未識別 {undecided:,} 行、適用範囲外 {outside:,} 行。</translation>
    </message>
    <message>
        <source>{name}: component {number}</source>
        <translation>{name}：成分 {number}</translation>
    </message>
    <message>
        <source>{name}: eigenvector {number}, with {share:.1%}</source>
        <translation>{name}: 第{number}固有ベクトル、寄与率 {share:.1%}</translation>
    </message>
    <message>
        <source>{name}: population</source>
        <translation>{name}: 母集団</translation>
    </message>
    <message>
        <source>{name}: sample</source>
        <translation>{name}: 標本</translation>
    </message>
    <message>
        <source>{name}: {count:,.0f} rows, posterior {posterior:.3f}</source>
        <translation>{name}: {count:,.0f} 行、事後確率 {posterior:.3f}</translation>
    </message>
    <message>
        <source>{option} must be a number from {least} to {most}, not “{value}”.</source>
        <translation>{option} には {least} から {most} までの数を指定してください（「{value}」は使えません）。</translation>
    </message>
    <message>
        <source>{option} must be a whole number from {least} to {most}, not “{value}”.</source>
        <translation>{option} には {least} から {most} までの整数を指定してください（「{value}」は使えません）。</translation>
    </message>
    <message>
        <source>{option} must be one of {choices}, not “{value}”.</source>
        <translation>{option} には {choices} のいずれかを指定してください（「{value}」は使えません）。</translation>
    </message>
    <message>
        <source>{option} must be one of: {choices}.</source>
        <translation>{option} は次のいずれかにしてください: {choices}。</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others}、{last}</translation>
    </message>
    <message>
        <source>{path} holds no answer sheet ({suffix}).</source>
        <translation>{path} に答案（{suffix}）がありません。</translation>
    </message>
    <message>
        <source>{path} is a folder or a device, not a file.</source>
        <translation>{path} はファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>{path} is one of the input files. Choose another name.</source>
        <translation>{path} は入力ファイルの1つです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>{rank} of {count}</source>
        <translation>{count} 個中 {rank} 位</translation>
    </message>
    <message>
        <source>{reason}, so the likelihood has no maximum. A slight penalty keeps the weights finite, but the posteriors are too sure.</source>
        <translation>{reason}ため、尤度に最大値がありません。ごく小さな罰則で重みを有限にしていますが、事後確率は確信が強すぎます。</translation>
    </message>
    <message>
        <source>{reason}, so the model has a Ledoit-Wolf shrinkage of {amount}. Each fold learns its own amount.</source>
        <translation>{reason}ため、モデルに Ledoit-Wolf 法の収縮（{amount}）を適用しました。収縮量は分割ごとに学習します。</translation>
    </message>
    <message>
        <source>{reason}, so the model has a penalty of {amount:g}. Each fold chooses its own amount.</source>
        <translation>{reason}ため、モデルに罰則（{amount:g}）を加えました。その量は分割ごとに選びます。</translation>
    </message>
    <message>
        <source>{rows:,} rows × 1 feature</source>
        <translation>{rows:,} 行 × 1 特徴量</translation>
    </message>
    <message>
        <source>{rows:,} rows × {features:,} features</source>
        <translation>{rows:,} 行 × {features:,} 特徴量</translation>
    </message>
    <message>
        <source>{rows:,} rows; {dropped:,} incomplete left out</source>
        <translation>{rows:,} 行（欠損のある {dropped:,} 行を除外）</translation>
    </message>
    <message>
        <source>{rows} within the training rows</source>
        <translation>学習データ内の{rows}</translation>
    </message>
    <message>
        <source>{rows}, at the priors</source>
        <translation>{rows}・事前確率での値</translation>
    </message>
    <message>
        <source>{rows}, n = {count:,}.</source>
        <translation>{rows}、n = {count:,}。</translation>
    </message>
    <message>
        <source>{rows}. {caution}</source>
        <translation>{rows}。{caution}</translation>
    </message>
    <message>
        <source>{rows}: rows actual, columns predicted</source>
        <translation>{rows}: 行が正解、列が予測</translation>
    </message>
    <message>
        <source>{table} has no column “{column}”. Its columns are: {columns}.</source>
        <translation>{table} に列「{column}」がありません。列の一覧: {columns}。</translation>
    </message>
    <message>
        <source>{validation}: LDA&apos;s accuracy, with the projection learnt again inside each fold.</source>
        <translation>{validation}: 分割ごとに射影を学習し直したときの LDA の正解率です。</translation>
    </message>
    <message>
        <source>{validation}: {wrong:,} of {total:,} rows are misclassified, and {shown:,} are on show. Under each is its class → the decision. Click one to select it.</source>
        <translation>{validation}: {total:,} 行のうち {wrong:,} 行を誤識別しました（{shown:,} 行を表示）。下は「正解クラス → 識別結果」です。クリックすると選択できます。</translation>
    </message>
    <message>
        <source>{value} (95% CI {least}–{most})</source>
        <translation>{value}（95%信頼区間 {least}–{most}）</translation>
    </message>
    <message>
        <source>|S_W| / |S_W + S_B| of the features that are in after this step. Smaller separates better.</source>
        <translation>このステップの後に投入済みの特徴量の |S_W| / |S_W + S_B|。小さいほどよく分離します。</translation>
    </message>
    <message>
        <source>Λ needs no divisor, and Bartlett&apos;s χ² is −(N − 1 − (d + K)/2) ln Λ.</source>
        <translation>Λ は除数によりません。Bartlett の χ² は −(N − 1 − (d + K)/2) ln Λ です。</translation>
    </message>
    <message>
        <source>Σ (x − μ)(x − μ)ᵀ / {divisor}, over all training rows</source>
        <translation>全学習データでの Σ (x − μ)(x − μ)ᵀ / {divisor}</translation>
    </message>
    <message>
        <source>Σ P(k) P(j | k) L(k, j): the mean loss of a decision, at the priors</source>
        <translation>Σ P(k) P(j | k) L(k, j)：事前確率のもとでの、識別1回あたりの平均損失</translation>
    </message>
    <message>
        <source>Σ P(k) P(wrong | k): this fitted model&apos;s error on unlimited new rows</source>
        <translation>Σ P(k) P(誤り | k): 学習したこのモデルの、無限個の新しいサンプルでの誤り率</translation>
    </message>
    <message>
        <source>Σ P(k) × recall(k): the accuracy on classes that are mixed as the priors say</source>
        <translation>Σ P(k) × 再現率(k)：クラスが事前確率の割合で現れるときの正解率</translation>
    </message>
    <message>
        <source>Σ precision × the step in recall</source>
        <translation>Σ 適合率 × 再現率の増分</translation>
    </message>
    <message>
        <source>Σ, formulas, whitening matrix</source>
        <translation>Σ, 数式, 白色化行列</translation>
    </message>
    <message>
        <source>θ = mean / trials</source>
        <translation>θ = 平均 / 試行回数</translation>
    </message>
    <message>
        <source>χ² plot</source>
        <translation>χ² プロット</translation>
    </message>
    <message>
        <source>χ² quantile ({df} df)</source>
        <translation>χ² 分布の分位点（自由度 {df}）</translation>
    </message>
    <message>
        <source>“NA” was read as a class, not as a missing value.</source>
        <translation>「NA」は欠損値ではなくクラスとして読みました。</translation>
    </message>
    <message>
        <source>“ND” was read as a missing value in: {columns}.</source>
        <translation>「ND」を欠損値として読みました: {columns}。</translation>
    </message>
    <message>
        <source>“{column}” cannot be both the label and a feature.</source>
        <translation>「{column}」をラベルと特徴量の両方には使えません。</translation>
    </message>
    <message>
        <source>“{column}” cannot be the group as well as the label or a feature.</source>
        <translation>「{column}」をグループと、ラベルや特徴量の両方に使うことはできません。</translation>
    </message>
    <message>
        <source>“{column}” cannot give the counts as well as be the label, the group or a feature.</source>
        <translation>「{column}」を、度数とラベル・グループ・特徴量の両方に使うことはできません。</translation>
    </message>
    <message>
        <source>“{column}” does not mark training and test rows. It must hold train and test, or be named like is_test and hold 1 and 0.</source>
        <translation>「{column}」は学習用とテスト用の行を区別する列ではありません。値が train と test であるか、is_test のような列名で値が 1 と 0 である必要があります。</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values, and a category may have {limit}. Leave the column out, or merge its rare values.</source>
        <translation>「{column}」には異なる値が {count:,} 個ありますが、カテゴリ変数の上限は {limit} 個です。この列を除外するか、まれな値をまとめてください。</translation>
    </message>
    <message>
        <source>“{column}” holds text, so it cannot give the counts.</source>
        <translation>「{column}」は文字列を含むため、度数には使えません。</translation>
    </message>
    <message>
        <source>“{column}” is not one of the features.</source>
        <translation>「{column}」は特徴量ではありません。</translation>
    </message>
    <message>
        <source>“{column}” marks training and test rows, so it is no feature. To test on its test rows, choose it under Test file, or with --split.</source>
        <translation>「{column}」は学習用とテスト用の行を区別する列なので、特徴量に使いません。そのテスト用の行で検証するには、「テストファイル」か --split で指定してください。</translation>
    </message>
    <message>
        <source>“{encoding}” is not a known encoding.</source>
        <translation>「{encoding}」という文字コードはありません。</translation>
    </message>
    <message>
        <source>“{first}” beats “{second}” where the sum is negative.</source>
        <translation>和が負の領域では「{first}」が「{second}」に勝ります。</translation>
    </message>
    <message>
        <source>“{name}”</source>
        <translation>「{name}」</translation>
    </message>
    <message>
        <source>“{name}” (n = {size:,})</source>
        <translation>「{name}」（n = {size:,}）</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>「{name}」はすでに存在します。</translation>
    </message>
    <message>
        <source>“{name}” has at most two values, as a category&apos;s indicator has</source>
        <translation>「{name}」は、カテゴリのダミー変数のように値が2種類以下です</translation>
    </message>
    <message>
        <source>“{name}” has changes that are not saved.</source>
        <translation>「{name}」に保存されていない変更があります。</translation>
    </message>
    <message>
        <source>“{name}” is skewed in class “{group}” (skewness {skew:.2g})</source>
        <translation>「{name}」はクラス「{group}」で歪んでいます（歪度 {skew:.2g}）</translation>
    </message>
    <message>
        <source>“{name}” shows no marked skew or difference in spread</source>
        <translation>「{name}」には目立った歪みも、ばらつきの違いもありません</translation>
    </message>
    <message>
        <source>“{name}” spreads over twice as widely in class “{wide}” as in “{narrow}”</source>
        <translation>「{name}」のばらつきは、クラス「{wide}」で「{narrow}」の2倍を超えます</translation>
    </message>
    <message>
        <source>“{name}” was changed by another window or program since it was opened here.</source>
        <translation>「{name}」は、ここで開いた後に別のウィンドウかプログラムで変更されています。</translation>
    </message>
    <message>
        <source>“{name}” was read. The file holds: {names}.</source>
        <translation>「{name}」を読みました。ファイルの内容: {names}。</translation>
    </message>
    <message>
        <source>“{name}” wins, with the largest posterior.</source>
        <translation>事後確率が最大の「{name}」に識別されます。</translation>
    </message>
    <message>
        <source>“{name}” wins, with the largest score.</source>
        <translation>スコアが最大の「{name}」に識別されます。</translation>
    </message>
    <message>
        <source>“{name}” wins, with the least expected loss.</source>
        <translation>期待損失が最小の「{name}」に識別されます。</translation>
    </message>
    <message>
        <source>“{option}” is no option of a model or a step.</source>
        <translation>「{option}」はモデルやステップのオプションではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a number within ±1e100.</source>
        <translation>「{text}」は ±1e100 以内の数ではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>「{text}」は数値ではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a value that this field allows.</source>
        <translation>「{text}」はこの欄には入力できない値です。</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter goes there, and Esc closes.</source>
        <translation>↑と↓で選び、Enterで移動し、Escで閉じます。</translation>
    </message>
    <message>
        <source>√(P₁ P₂) exp(−B), with B the Bhattacharyya distance. The Bayes error is never above it.</source>
        <translation>√(P₁ P₂) exp(−B)。B は Bhattacharyya距離です。ベイズ誤り率はこの値を超えません。</translation>
    </message>
</context>
</TS>
