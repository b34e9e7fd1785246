// tictactable: perfect 3x3 play, looked up in a table. It answers as GET /move does.
// Built from service/js/games/3x3.js by `make js`.
var dt=Object.defineProperty;var Ne=Object.getOwnPropertyDescriptor;var Le=Object.getOwnPropertyNames;var Ie=Object.prototype.hasOwnProperty;var Re=(t,e)=>{for(var n in e)dt(t,n,{get:e[n],enumerable:!0})},Pe=(t,e,n,o)=>{if(e&&typeof e=="object"||typeof e=="func\
tion")for(let r of Le(e))!Ie.call(t,r)&&r!==n&&dt(t,r,{get:()=>e[r],enumerable:!(o=Ne(e,r))||o.enumerable});return t};var Ce=t=>Pe(dt({},"__esModule",{value:!0}),t);var wo={};Re(wo,{TictactableError:()=>G,analyze:()=>go,bestMove:()=>bo,readMoves:()=>yo,review:()=>Oo,rule:()=>xo});module.
exports=Ce(wo);var U="abcdefgh",P=(t,e)=>t|1<<e,$=(t,e)=>(t&1<<e)!==0;function D(t){let e=[];return n=>e[n]??=t(n)}var Rt=t=>Array.from(
{length:t},(e,n)=>n),Pt=D(t=>{let e=[];for(let n=0;t>>n!==0;n++)$(t,n)&&e.push(n);return e});function g(t){let e=0;for(let n=t;n!==
0;n&=n-1)e++;return e}function Ct({rows:t,cols:e,lines:n,symmetries:o,places:r}){let s=t*e;return{rows:t,cols:e,count:s,
lines:n,symmetries:o,places:r,cells:Rt(s),everyCell:2**s-1,linesThrough:Rt(s).map(i=>n.filter(c=>$(c.cells,i))),linesOf:D(
i=>n.filter(c=>(c.cells&i)===c.cells))}}var jt=({count:t},e,n)=>t*(e+1)+n,h=({count:t},e)=>e%t,F=({count:t},e)=>e<t?null:
Math.floor(e/t)-1;function Bt({symmetries:t},e){return t.reduce((o,r)=>{let s=o.findIndex((i,c)=>e[i]!==e[r[c]]);return s<
0||e[o[s]]<e[r[s]]?o:r}).map(o=>e[o]).join("")}var _={dial:[[0,"random"],[20,"easy"],[40,"medium"],[60,"hard"],[100,"perfect"]],empties:["","#","*","-",".","?","_","b",
"blank","e","empty","n","~","\xB7","\u2022","\u2219","\u22C5","\u25A0","\u25A1","\u25A2","\u25AA","\u25AB","\u25FB","\u25FC",
"\u25FD","\u25FE","\u2610","\u2796","\u2B1B","\u2B1C","\u{1F532}","\u{1F533}"],synonyms:[["\u0445","x"],["\u03C7","x"],[
"\xD7","x"],["\u2715","x"],["\u2716","x"],["\u2717","x"],["\u2718","x"],["\u274C","x"],["\u274E","x"],["\u2573","x"],["\u2613",
"x"],["\u2A2F","x"],["\u2A09","x"],["\u{1F1FD}","x"],["\u{1F5D9}","x"],["\u043E","o"],["\u03BF","o"],["\u0585","o"],["\u25CB",
"o"],["\u25EF","o"],["\u2B55","o"],["\u3007","o"],["\u2B58","o"],["\u{1F17E}","o"],["\u{1F1F4}","o"],["null",""],["none",
""],["nil",""],["undefined",""],["nan",""],["na",""],["<na>",""]]};var G=class extends Error{static name="TictactableError";constructor(e,n){super(n),this.name="TictactableError",this.code=
e}};function m(t,e){throw new G(t,e)}var O={X:"O",O:"X"},T=t=>m("impossible_board",t),pt=({X:t,O:e})=>`X has ${g(t)} mark${g(t)===1?"":"s"} and O has ${g(e)}`;
function Be(t,e){let n=["X","O"].filter(o=>t.linesOf(e[o]).length>0);return n.length>1&&T("X and O both have a line, but\
 the first line ends the game."),n[0]}function Xt({grid:t,lineWins:e},n,o,r){let s=g(n.X)-g(n.O);Math.abs(s)>1&&T(`${pt(
n)}, but the players take turns.`);let i=Be(t,n),c=o??O[i]??r??"X";s>0&&(c="X"),s<0&&(c="O");let a=s===0?c:O[c],f=!i&&g(
n.X|n.O)<t.count;if(o&&o!==c&&T(`${pt(n)}, so ${c} started, not ${o}.`),i===a){let l=e?"had won":"had made a line";T(`${O[a]}\
 moved after ${a} ${l}.`)}return r&&r!==a&&f&&T(`${pt(n)}, and ${c} started, so ${a} is to move, not ${r}.`),c==="O"&&!o&&
!r&&T("O must have started. If so, pass first=O."),a}function Dt(t,e){return{...t,...e,grid:Ct(e.grid)}}var Ft={position(t,e,n,o){let r=this.sideToMove(t,e,n),s=t[O[r]];return this.
grid.linesOf(s).reduce((i,c)=>i&c.cells,this.grid.everyCell)===0&&T(`${O[r]} has lines with no cell in common.`),this.ordered(
{turn:r,mover:t[r],last:s,order:void 0},o)},sideToMove(t,e,n){return Xt(this,t,e,n)},ordered(t,e){return e&&m("bad_param\
eter","This game has no order. Leave it out."),t},moves(t){return Y(this.grid,t)},source:()=>null,moveKeys:()=>null,play(t,e){
let n=this.source(t,e),o=n===null?t.mover:t.mover-P(0,n),r=h(this.grid,e),s=t.order&&[...t.order.filter(i=>i!==n),r];return{
turn:O[t.turn],mover:t.last,last:P(o,r),order:s}},ending(t){let e=this.grid.linesOf(t.last);return e.length>0?{winner:this.
lineWins?O[t.turn]:t.turn,line:this.grid.cells.filter(n=>e.some(o=>$(o.cells,n)))}:Y(this.grid,t).length>0?null:{winner:null,
line:[]}},threats(t){let e=new Map;for(let n of this.moves(t)){let[o]=this.grid.linesOf(this.play(t,n).last);o&&e.set(h(
this.grid,n),o)}return e},forks(t){let e=this.moves(t).filter(n=>{let o=this.play(t,n);return!this.ending(o)&&this.threats(
A(o)).size>1});return this.grid.cells.filter(n=>e.some(o=>h(this.grid,o)===n))},liking(t){let{grid:e}=this,n=this.threats(
A(t));return({action:o})=>{let r=h(e,o),s=e.linesThrough[r].length;return n.has(r)?e.lines.length+s:s}}};function A({turn:t,
mover:e,last:n,order:o}){return{turn:O[t],mover:n,last:e,order:o}}function Y(t,{mover:e,last:n}){return Pt(t.everyCell-e-
n)}function J(t,{turn:e,mover:n,last:o}){let r=s=>$(n,s)?e:$(o,s)?O[e]:".";return t.cells.map(r).join("")}var C=31,ht=2-C,Xe=C-1,De=C-3,gt=t=>Math.sign(t)-t;function Gt(t,e){let n=Fe(e.gapsByScore),o=Ge(t),r=s=>n.get(o(s))??0;
return e.omitsPlainScores?We(t,r):r}function Fe(t){let e=new Map;for(let[n,o]of t){let r=0;for(let s of o)r+=s,e.set(r,n)}
return e}function Ge({count:t,symmetries:e}){let n=D(r=>{if(r===0)return e.map(()=>0);let s=31-Math.clz32(r);return n(r-
(1<<s)).map((i,c)=>i+3**e[c][s])}),o=(r,s)=>r.reduce((i,c)=>i*(t+1)+s[c]+1,0);return({mover:r,last:s,order:i})=>{let[c,a]=[
n(r),n(s)],f=1/0;for(let l=0;l<e.length;l++){let u=i?o(i,e[l]):c[l]+2*a[l];f=Math.min(f,u)}return f}}function We(t,e){let n=D(
o=>He(t,o));return function o(r){let{mover:s,last:i}=r,[c,a]=[n(s),n(i)];if(a.hasLine)return-C;if(c.threats&~i)return Xe;
let f=a.threats&~s;if(g(f)>1)return ht;if(f)return gt(o({mover:i,last:s|f}));let l=0;for(let u of c.pairs)if(!(u&i)){if(u&
l)return De;l|=u}return e(r)}}function He(t,e){let n={hasLine:!1,threats:0,pairs:[]};for(let o of t.lines){let r=o.cells&
~e,s=g(r);s===0&&(n.hasLine=!0),s===1&&(n.threats|=r),s===2&&!n.pairs.includes(r)&&n.pairs.push(r)}return n}function Q(t,e){let n=b(v(t,e),r=>r.score);if(n.length===1)return n[0].action;let o=b(n,t.liking(e));return b(o,r=>W(t,e,
r.action))[0].action}function v(t,e){return t.moves(e).map(n=>({action:n,score:gt(t.scoreOf(t.play(e,n)))}))}function W(t,e,n){
let o=t.play(e,n);if(t.ending(o))return 0;let r=Math.sign(t.scoreOf(o));return v(t,o).filter(({score:s})=>ht<s&&Math.sign(
s)<r).length}var L=t=>C-Math.abs(t);function I(t){return t===0?"draw":t>0?"win":"loss"}function b(t,e){if(t.length===1)return t;
let n=t.map(e),o=Math.max(...n);return t.filter((r,s)=>n[s]===o)}var S=t=>t.map(e=>e.action);var qe={perfect:1/0,ruthless:1/0,hard:4,medium:2,easy:1,random:0},bt=2**32,Ke=4,ze=[0,2,6,8];function Z(t,{position:e,level:n,
seed:o}){if(n==="perfect"&&o===null)return Q(t,e);let r=[o%bt,Math.floor(o/bt),e.mover,e.last],s=o===null?Math.floor(Math.
random()*bt):Wt(r),i=Ue(t,e,typeof n=="number"?Ve(n,s):n);return i[s%i.length]}function Ve(t,e){let n=_.dial.findIndex(([
c],a)=>a>0&&t<=c),[[o,r],[s,i]]=_.dial.slice(n-1);return Wt([e])%(s-o)<t-o?i:r}function Ue(t,e,n){if(n==="danbot")return Ye(
t,e);let o=({score:c})=>L(c)<=qe[n]?c:0,r=b(v(t,e),o);if(n!=="ruthless")return S(r);let s=b(r,c=>W(t,e,c.action)),[i]=b(
s,t.liking(e));return[i.action]}function Ye(t,e){let n=t.moves(e),o=[...t.threats(e).keys()],r=[...t.threats(A(e)).keys()];
for(let s of[o,r,[Ke],ze]){let i=n.filter(c=>s.includes(c));if(i.length>0)return i}return n}function Wt(t){let e=0;for(let n of t)
e=e+n+2654435769>>>0,e=Math.imul(e^e>>>16,2246822507),e=Math.imul(e^e>>>13,3266489909),e=(e^e>>>16)>>>0;return e}var j=(t,e)=>({reason:t,explanation:e});function tt(t,e,n,o){let r=h(t.grid,n),s=t.play(e,n),[i]=t.grid.linesOf(s.last),
{reason:c,place:a}=Je(t.grid,e,r),f=`Takes ${a}square ${r+1}`;if(!t.lineWins)return j(c,i?`${f}, which makes a line and \
loses.`:`${f}.`);if(i)return j("win",`Completes the ${i.name}.`);let l=O[e.turn],u=t.threats(A(e)).get(r);if(u)return j(
"block",`Blocks ${l}'s ${u.name}.`);let d=[...t.threats(A(s)).keys()].sort((w,M)=>w-M);if(d.length>1)return j("fork",`Fo\
rks, threatening to win at ${H(d)}.`);let p=t.forks(A(e));return!o&&p.length>0?j("block_fork",`Guards against ${l}'s for\
k at ${H(p)}.`):j(c,`${f}.`)}function Je({places:t,count:e},n,o){let s=t[o]==="corner"&&$(n.last,e-1-o)?"opposite_corner":
t[o],i={center:e%2?"the centre, ":"a middle cell, ",opposite_corner:"the opposite corner, ",corner:"a corner, ",edge:"an\
 edge, "};return{reason:s,place:i[s]??""}}function H(t){return`square ${yt(t.map(e=>e+1))}`}function yt(t){return t.length>
1?`${t.slice(0,-1).join(", ")} or ${t.at(-1)}`:`${t[0]}`}function qt(t,e){let{position:n}=e,{board:o,turn:r,status:s,winner:i,line:c}=Ht(t,n),a={game:t.name,board:o,canonical:Bt(
t.grid,o),turn:r,status:s,winner:i,line:c,outcome:null,plies:0,move:null,after:null,best_moves:[],safe_moves:[],moves:[],
continuation:[]};if(n.order&&(a.order=n.order),s!=="playing")return a;let f=v(t,n);a.continuation=en(t,n);let l=Qe(f,a.continuation[0]);
a.moves=l.map(p=>Ze(t,n,p)),a.outcome=a.moves[0].outcome,a.plies=a.moves[0].plies,a.best_moves=S(b(f,p=>p.score)),a.safe_moves=
S(b(f,p=>Math.sign(p.score)));let u=Z(t,e),d=t.play(n,u);return a.move=tn(t,n,u,a.moves[S(l).indexOf(u)]),a.after=Ht(t,d),
d.order&&(a.after.order=d.order),a}function Ht(t,e){let n=J(t.grid,e),o=t.ending(e);if(!o)return{board:n,turn:e.turn,status:"\
playing",winner:null,line:[]};let{winner:r,line:s}=o;return{board:n,turn:null,status:r?"won":"drawn",winner:r,line:s}}function Qe(t,e){
let n=t.find(r=>r.action===e),o=t.filter(r=>r!==n);return[n,...o.sort((r,s)=>s.score-r.score)]}function Ze(t,e,{action:n,
score:o}){let r=I(o),s=r==="draw"?t.drawPlies(e):L(o),i={index:h(t.grid,n),outcome:r,plies:s,traps:W(t,e,n)};return Object.
assign(i,t.moveKeys(e,n))}function tn(t,e,n,{index:o,outcome:r,plies:s,traps:i}){let{reason:c,explanation:a}=tt(t,e,n,r===
"loss"),[f,l]=[Math.floor(o/t.grid.cols),o%t.grid.cols],u={index:o,square:o+1,row:f,col:l,outcome:r,plies:s,traps:i,reason:c,
explanation:a};return Object.assign(u,t.moveKeys(e,n))}function en(t,e){let n=[],o=new Set,r=({turn:i,mover:c,last:a,order:f})=>`${i}\
 ${c} ${a} ${f}`,s=e;for(;!t.ending(s)&&!o.has(r(s));){o.add(r(s));let i=Q(t,s);n.push(i),s=t.play(s,i)}return n}var Ot={"3x3":!1,"3x3-misere":!1,"3x3-vanishing":!1,"3x3-sliding":!0,"3x3-flying":!0,"4x4":!1,"4x4-k3":!1};var on=/[\x1c-\x1f\x85\ufeff]/g,et=t=>t.replace(on," "),q=t=>et(t).trim();var rn=/^(\d{1,9})x(\d{1,9})(?:-?k(\d{1,9}))?(-?mis[e\xe8]re)?$/,sn=3,cn=25,an=20,fn=t=>Object.hasOwn(Ot,t),Kt=t=>Ot[t]??
!1;function nt(t){let e=q(String(t)).toLowerCase().replace(/[_ ]/g,"-").replace("\xD7","x"),n=rn.exec(e);if(!n)return fn(
e)?e:null;let[o,r]=[Number(n[1]),Number(n[2])],s=Math.min(o,r),i=Number(n[3]??s),c=!!n[4];return!(Math.min(o,r,i)>=sn&&i<=
Math.max(o,r))||o*r>(c?an:cn)?null:`${o}x${r}${i===s?"":`-k${i}`}${c?"-misere":""}`}function zt(t){let[,e,n]=/^\s*(\d)[x\xd7](\d)(?!\d)/i.
exec(t)??[null,3,3];return{rows:Number(e),cols:Number(n)}}var ln=/([([{])|([)\]}])|"[^"]*"|'[^']*'|`[^`]*`/g;var un=/\p{Cs}/gu;function xt(t){let e=t,n=!1,o,r;for(let i=0;i<=4&&([o,r]=mn(e),o.trim()==="\uDC00");i++)n="([{".includes(
r[0][0]),e=r[0].slice(1,-1);let s=i=>r[i.charCodeAt(0)-56320];return{text:o,restore:i=>i.replace(un,s),inBrackets:n}}var Vt=t=>/^\p{Cs}+$/u.
test(t);function mn(t){let e=[],n="",o=0,r=0,s=0;for(let i of t.matchAll(ln)){let[c,a,f]=i;if(o===0&&(r=i.index),a&&o++,
f&&o--,o<0)break;o===0&&(n+=t.slice(s,r)+String.fromCharCode(56320+e.length),s=i.index+c.length,e.push(t.slice(r,s)))}return[
n+t.slice(s),e]}var dn=new Map(_.synonyms),pn=32,hn=[[/[\u2500\u2501\u2550\u254c\u254d\u2504\u2505\u2508\u2509\u2010\u2012\u2013\u2014\u2015\u2212]/g,
"-"],[/[\u2502\u2503\u2551\u254e\u254f\u2506\u2507\u250a\u250b\u00a6]/g,"|"],[/[\u2500-\u2570]/g,"+"],[/[\u2018\u2019]/g,
"'"],[/[\u201c\u201d\u201e\u00ab\u00bb]/g,'"'],[/[\x85\u2028\u2029]/g,`
`],[/\p{Cs}/gu,"\uFFFD"],[/[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3]/g,""],[/\u{1f51f}/gu,"10"],[/(?!\d)\p{Nd}/gu,xn],
[/\r\n?|(\\r)?\\n/g,`
`]],gn=/\x1b\[[\d;]*m|,\s*dtype=[\p{L}\p{N}_.'<>|]+|(^|[^\p{L}\p{N}_])(np\.|numpy\.|torch\.)?(array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()/gu,
bn=/^b(?='[^']*'$)/,yn=/^(\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`)$/s,On=/^[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?$/,y=t=>Array.
isArray(t)||ArrayBuffer.isView(t),k=t=>t.trim()==="",ot=t=>[...t].length,rt=t=>t.match(/\S+/g)??[];function xn(t){let e=0;
for(;/\p{Nd}/u.test(String.fromCodePoint(t.codePointAt(0)-e-1));)e++;return e%10}function E(t){let e=t.normalize("NFKC");
for(let[n,o]of hn)e=e.replace(n,o);return e=et(e).toLowerCase(),/[(\x1b]/.test(e)?e.replace(gn,"$1"):e}function N(t){let e=wt(
wt(E(t).trim().replace(bn,"")).trim()).trim(),n=On.test(e)&&Number(e.replace(",","."));return Number.isInteger(n)?String(
BigInt(n)):dn.get(e)??e}var wt=t=>yn.test(t)?t.slice(1,-1):t;function $t(t){let e=y(t)&&t.length===1?t[0]:t;return Object(
e)===e?null:String(e)}function Ut(t){let e=typeof t=="string"?wn(wt(et(t))):t,n=y(e)&&e.length===3?Array.from(e,$t):[],o=a=>a!==
null&&ot(a)<=pn,r=n.filter(o).map(N),[s,i,c]=r;if(new Set(r).size===3&&s&&i)return{x:s,o:i,empty:c};m("bad_parameter","m\
arks must be three different symbols, for X, O and empty, such as 1,2,0.")}function wn(t){return t.includes(",")?t.split(
","):ot(t)===3?[...t]:rt(t)}var $n=["01234567","12345678",U],_n=6,Yt=(t,e)=>t.trim().length>e&&/^[-=_~*#+|: ]+$/.test(t)&&/[-=_~*#]{2}|\+/.test(t),Sn=(t,e)=>Yt(
t,e)||k(t)&&t.length!==e;function*Jt(t,e){if(e.length<=t.rows)return yield e;let n=new Set(e.filter(s=>Sn(s,t.cols))),o=(...s)=>e.
filter(i=>s.includes(i)||!n.has(i)),r=o();if(yield r,r.length<t.rows&&n.size<=_n)for(let s of n)for(let i of n)yield o(s,
i);yield En(t,e),yield Mn(t,r)}function En(t,e){let n=[[]];for(let r of e)Yt(r,t.cols)?n.push([]):n[n.length-1].push(r);
let o=[];for(let r of n.filter(s=>s.length>0)){let s=r.filter(i=>/[^ |]/.test(i));if(s.length>1)return[];o.push(s[0]??r.
pop())}return o}function Mn(t,[e="",...n]){let o=n.map(i=>i.trimStart()),r=(i,c)=>$n.some(a=>a.slice(0,c)===i),s=o.map(i=>i[0]).
join("");return!r(e.replace(/[\s|]/g,""),t.cols)||!r(s,t.rows)?[]:o.map(i=>i.replace(/^.[ :]?/,""))}var vn=`,;|	/:\\
`,Tn=["/","||","|",`;
`,";",`,
`,",","	","\\",":"];function*Qt(t,e,n){let o=_t(E(e),`
`),{text:r,restore:s,inBrackets:i}=xt(o),c=r.split(`
`).length;(i||c===1||c>=t.count)&&(yield*st(t,[o],n));for(let a of An(t,r))a.length===t.rows&&(yield*st(t,a.map(s),n))}function*An(t,e){
e.includes(`
`)&&(yield*Jt(t,_t(e,`
`).split(`
`)));for(let n of Tn)yield*Object.values(Zt(e,n));yield rt(e),Vt(e)&&(yield[...e])}function*st(t,e,n){let o=e.map(xt),r=o.
map(({text:s})=>kn(s,n));for(let s of Object.keys(r[0]))r.every(i=>i[s]?.length===t.count/e.length)&&(yield o.flatMap(({
restore:i},c)=>r[c][s].map(i).map(N)))}function kn(t,e){let n={};for(let i of vn)Object.assign(n,Zt(t,i));let r=n["| aro\
und"]?.length===1?n["| around"][0]:t;t===`|${r}|`&&r.length>1&&r.includes(" ")&&delete n["|"],n.underlined=n["|"]?.map(i=>_t(
i,"_"));let s=rt(r);if(s.length>1&&(n.spaces=s),s.length===1&&(n.trimmed=[...s[0]],n.words=Nn(s[0],e)),!/[\t\n]/.test(r)){
n.characters=[...r];let i=n.characters.filter((a,f)=>f%2===0),c=n.characters.filter((a,f)=>f%2===1);c.every(k)&&(n.evens=
i),i.every(k)&&(n.odds=c)}return n}function Nn(t,e){let n=[],o=t;for(;o;){let[r]=o,s=e.find(i=>o.startsWith(i))||r;n.push(
s),o=o.slice(s.length)}return n}function Zt(t,e){if(!t.includes(e))return{};let n=t.split(e),o={[e]:n},[r,...s]=n,i=[...n],
c=i.pop();return k(c)&&!i.includes(c)&&(o[`${e} after`]=i),e==="|"&&k(r)&&(s.includes(r)||(o["| before"]=s),k(c)&&(o["| \
around"]=n.slice(1,-1))),o}function _t(t,e){let n=0,o=t.length;for(;t[n]===e;)n++;for(;t[o-1]===e;)o--;return t.slice(n,
o)}var te=2e3,In=[..._.empties,"0"],Rn=/^[XO.]*$/,Pn="A cell is a list or an object. Send one symbol.",Cn="Pass marks, its \
symbols for X, O and empty, such as 1,2,0 or 2,1,0 or 1,-1,0.",B=t=>m("bad_board",t);function Et({rows:t,cols:e,count:n}){
let o="XX..O".padEnd(n,".");B(`A board is ${n} cells or ${t} rows of ${e}, empty ones too: text such as ${o}, or a list.`)}
function ee(t,e,n){let o=typeof e=="string"&&e.length===t.count&&Rn.test(e);if(!n&&o)return Mt(e);let r=[...Xn(t,e,n)];r.
length===0&&Et(t);let s=[...new Set(r.flatMap(c=>jn(c,n)))];if(s.length===0){let c=[...new Set(r[0])].map(a=>JSON.stringify(
a.slice(0,30)));B(`The board has ${c.join(", ")}. ${Cn}`)}let i=s.filter(c=>St(c)<=1);return i.length>1&&B(`The board ca\
n be read as ${i.join(" or ")}. Send one.`),Mt(s.sort((c,a)=>St(c)-St(a))[0])}function Mt(t){let e={X:0,O:0};for(let n=0;n<
t.length;n++)t[n]==="X"&&(e.X=P(e.X,n)),t[n]==="O"&&(e.O=P(e.O,n));return e}function St(t){let{X:e,O:n}=Mt(t);return Math.
abs(g(e)-g(n))}function jn(t,e){let n=[e??{x:"x",o:"o"}];!e&&!t.includes("o")&&n.push({x:"x",o:"0"});let o=e?[e.empty]:In;
return n.flatMap(({x:r,o:s})=>{let i=a=>t.every((f,l)=>[r,s,a(l)].includes(f));return o.some(a=>i(()=>a))||Bn(t,r,s).some(
a=>i(f=>String(a+f)))?t.map(a=>".XO"[1+[r,s].indexOf(a)]).join(""):[]})}function Bn(t,e,n){return e==="x"&&n==="0"&&!t.every(
o=>/^[012]$/.test(o))?[1]:[e,n].some(o=>/^\d+$/.test(o))?[]:[0,1]}function Xn(t,e,n){let o=["-1",...Object.values(n??{})].
sort((i,c)=>c.length-i.length),r=e;for(let i=0;i<4&&y(r)&&r.length===1;i++)r=r[0];if(typeof r=="string"||Number.isSafeInteger(
r))return Qt(t,it([r])[0],o);if(Number.isInteger(r)&&B("So long a number may have been rounded. Send the board as text."),
y(r)||Et(t),r.length===t.count)return[it(r).map(N)];r.length!==t.rows&&Et(t);let s=[...r];return s.every(i=>y(i)&&i.length===
t.cols)?[it(s.flatMap(i=>[...i])).map(N)]:st(t,it(s).map(E),o)}function it(t){let e=0;return Array.from(t,n=>{let o=$t(n)??
B(Pn);return e+=typeof n=="string"||y(n)?ot(o):1,e>te&&B(`Send at most ${te} characters.`),o})}var Dn=/^(?:game|match|episode) ?#?\d{1,9} ?:|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)/g,Fn=/\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b/g,
Gn=/(?<![\w.])(\d{1,4})\.(?!\d)/,vt=/(?<![\d.,([-])(\d), ?(\d)(?![\d.)\]-]|,\d)/g;function ne(t,{grid:{rows:e,cols:n},hasSlides:o}){
let r=Wn(re(t));return e*n<=9&&!o&&/^0*[1-9]\d+$/.test(r)?[...r].join(" "):qn(r,Math.max(e,n))?r.replace(vt,"($1,$2)"):r}
function oe(t){return re(t).replace(/^\d{1,4}\.\s+/,"")}function re(t){return t.replace(Dn,"").replace(Fn,"$1").trim()}function Wn(t){
let[e,...n]=t.split(Gn),o=n.filter((i,c)=>c%2===0),r=n.filter((i,c)=>c%2===1).map(Hn),s=o.every((i,c)=>Number(i)===c+1);
return o.length>0&&s&&r.every(Boolean)&&!e?r.join(" "):t}function Hn(t){return/[^ \t\n,;](?:.*[^ \t\n,;])?/s.exec(t)?.[0]??
""}function qn(t,e){let n=[...t.matchAll(vt)].flatMap(([,s,i])=>[s,i]),o=n.slice(0,6);return n.length>2&&new Set(o).size<
o.length&&Math.max(...o)<=e&&!/\d/.test(t.replace(vt,""))}var se=2e3,ie=2e5,At=200,Kn=["player","mark","side","turn"],zn=["index","cell","square","action","move","position","to"],
ct="Write a cell such as 4, (1,1) or b2.",Tt=/[-+]?\d{1,9}(?:\.\d{0,20})?/.source,ce=`[a-np-wyz]\\d{1,2}|${Tt}`,Vn=`[([]\
\\s*(${Tt})(?:\\s*,\\s*|\\s+)(${Tt})\\s*[)\\]]`,fe=new RegExp(`^(?:([xo])\\s*(?:[:=]\\s*)?)?(?:${Vn}|(${ce})(?:-(${ce}))\
?)`),Un=/^(?:\s*(?:->|[,;>\u2192])\s*(?=\S)|\s+-\s+|\s+|(?=[xo([])|$)/,Yn=/^[([]\s*[([][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]$/,
Jn=/^[()[\]]*(?![()[\]])([^()[\]]*)[()[\]]*$/,X=t=>typeof t=="object"&&t!==null&&!y(t),le=t=>t==="x"||t==="o"?t.toUpperCase():
null;function z(t,e){let n=[];for(let o of typeof t=="string"?Qn(t,e):ue(t))n.push(o),n.length>se&&m("too_large",`Over ${se}\
 moves came. Send fewer.`);return n}function*ue(t){let e=X(t)||Number.isInteger(t)?[t]:t;y(e)||m("bad_parameter","Moves \
come as a list such as [4, 1, 0].");for(let[n,o]of e.entries())yield K(o)??m("bad_move",`Move ${n+1} is not one move. ${ct}`)}
function*Qn(t,e){t.length>ie&&m("too_large",`Over ${ie} characters came. Send fewer.`);let n=E(t).trim();if(/^[([{].*["']/s.
test(n))return yield*ue(Zn(n));let o=ne(to(n),e);for(;o;){let r=me(o),s=r&&Un.exec(o.slice(r.text.length));s||m("bad_par\
ameter",`'${o.slice(0,30)}' is not a move. ${ct}`),yield r,o=o.slice(r.text.length+s[0].length)}}function Zn(t){let e={"\
'":'"',"(":"[",")":"]",none:"null"};try{return JSON.parse(t.replace(/['()]|none/g,n=>e[n]))}catch{m("bad_parameter","Thi\
s is not a list of moves. Close each quote and bracket.")}}function to(t){let e=Jn.exec(t);return e&&!Yn.test(t)?e[1]:/^[([].*[)\]]$/s.
test(t)&&!fe.test(t)?t.slice(1,-1):t}function K(t){if(X(t))return eo(t);let e=y(t)&&t.length===2?`(${t})`:String(t);if(e.
length>At)return null;let n=oe(E(e)),o=me(n);return o?.text===n?o:null}function eo(t){let e=Object.entries(t).filter(([,
u])=>u!=null),n=Object.fromEntries(e.map(([u,d])=>[u.toLowerCase(),d])),o=n.col??n.column,r="row"in n&&o!==void 0,s=r?null:
zn.find(u=>u in n),i=r?[n.row,o]:n[s],c=X(i)?null:K(i),a=s==="action"?void 0:n.source??n.from,f=a===void 0?c?.source:!X(
a)&&K(a);if(!c||a!==void 0&&!f)return null;let l=Kn.map(u=>le(N(String(n[u])))).find(Boolean);return{...c,source:f,base:s===
"square"?1:c.base,player:l??c.player}}function me(t){let e=fe.exec(t);if(!e)return null;let[n,o,r,s,i,c]=e,a={text:n,player:le(
o)};if(r)return{...a,numbers:[r,s].map(Number)};if(!c)return{...a,...ae(i)};let[f,l]=[i,c].map(ae);return f.base!==l.base?
null:l.base?{...a,...l,source:f}:{...a,numbers:[i,c].map(Number),isHyphenated:!0}}function ae(t){if(!isNaN(t))return{numbers:[
Number(t)]};let e=t.charCodeAt(0)-97+1;return{numbers:[Number(t.slice(1)),e],base:1}}var no=4,oo=/(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)$/;function pe(t){let e=typeof t=="strin\
g"?ro(t):t;return y(e)&&e.length===1&&([e]=e),X(e)&&(e=Object.fromEntries(Object.entries(e).map(([n,o])=>[n,de(o)]))),K(
de(e))??m("bad_move",`That is not one move. ${ct}`)}function ro(t){if(!/^\s*[[{].*["']/s.test(t))return t;try{return JSON.
parse(t.includes('"')?t:t.replaceAll("'",'"'))}catch{return t}}function de(t){if(typeof t!="string"||t.length>At)return t;
let e=E(t).trim();for(let n=0;n<no;n++)/^(\[.*\]|\(.*\))$/s.test(e)&&(e=e.slice(1,-1).trim());return e.replace(oo,"($1,$\
2)")}function ft(t,e,n,o){let{position:r,fault:s}=he(t,e,n,o);if(!s)return r;let i=n.length===1&&lt(n[0],o,t).action!==null,c=`\
 Every move is legal if cells count from ${o?"0, as moves":"1, as squares"}.`;m("bad_move",i||he(t,e,n,1-o).fault?s:s+c)}
function he(t,e,n,o){let r=e;for(let[s,i]of n.entries()){let{action:c,fault:a}=V(t,r,i,o);if(a)return{fault:`Move ${s+1}\
: ${a}`};r=t.play(r,c)}return{position:r}}function V(t,e,n,o,r=!1){let{rows:s,cols:i,count:c}=t.grid,a=p=>r?"":` ${p} ${J(
t.grid,e)}`;if(t.ending(e))return{fault:`The game is over${a("at")}.`};if(n.player&&n.player!==e.turn)return{fault:`${e.
turn} is to move, not ${n.player}.`};let{index:f,source:l,action:u}=lt(n,o,t);if(u===null){let p=M=>M-1+o,w=`${o} to ${p(
c)}, (${o},${o}) to (${p(s)},${p(i)})`;return{fault:`'${n.text}' is not a cell. Give one from ${w} or a1 to ${U[i-1]}${s}\
.`}}let d=l===void 0||l===t.source(e,u);return t.moves(e).includes(u)&&d?{action:u}:$(e.mover|e.last,f)?{fault:`${o?"Squ\
are":"Index"} ${f+o} is taken${a("on")}.`}:{fault:`'${n.text}' is not legal${a("on")}. ${t.rule}`}}function lt(t,e,{grid:n,
hasSlides:o}){let r=o&&!t.source?so(t,e,n):t,s=at(r,e,n),i=r.source&&at(r.source,e,n);return s===null||i===null?{index:s,
source:i,action:null}:{index:s,source:i,action:o&&r.source?jt(n,i,s):s}}function so(t,e,n){let o=(c,a)=>({...t,source:{numbers:[
c]},numbers:[a]});if(t.isHyphenated)return o(...t.numbers);let[r]=t.numbers,s=F(n,r);return!e&&!t.base&&t.numbers.length===
1&&Number.isInteger(s)&&s<n.count?o(s,h(n,r)):t}function at(t,e,{rows:n,cols:o}){let r=t.numbers.map(a=>a-(t.base??e)),s=(a,f)=>Number.
isInteger(a)&&a>=0&&a<f;if(r.length===1)return s(r[0],n*o)?r[0]:null;let[i,c]=r;return s(i,n)&&s(c,o)?i*o+c:null}var io=["first","turn","marks","game","level","seed","order","moves","squares","play","play_square"],co=["first","game",
"squares"],kt=["X","O"],ge=_.dial.at(-1)[0],R=t=>t==null,x=t=>R(t)||t==="";function be(t){let e=typeof t=="object"?"":q(
String(t));return/^\d{1,16}(\.0)?$/.test(e)?Number(e):NaN}function Nt(t,e,n){let o=n??{};xe(t,o),we(o,io);let r=lo(o.seed);
$e(t,o.game);let s=ut(kt,"first",o.first),i=ut(kt,"turn",o.turn),c=x(o.marks)?null:Ut(o.marks),a=fo(t,o.level),f=x(o.order)?
null:uo(o.order,t);[e,o.moves,o.squares,o.play,o.play_square].every(R)&&m("bad_board","board or moves is required.");let l=R(
e)?{X:0,O:0}:ee(t.grid,e,c),{moves:u,base:d}=mt(o,t),p=Oe(t,l,s,i,f,u[0]?.player),w=ft(t,p,u,d),M=ao(t,w,o);return M===null?
{position:w,level:a,seed:r}:{position:t.play(w,M),level:a,seed:r,played:{before:w,action:M}}}function ye(t,e,n){let o=n??
{};xe(t,o),we(o,co),$e(t,o.game);let{squares:r}=o;R(e)&&(R(r)||typeof r=="boolean")&&m("bad_parameter","Pass the game's \
moves, such as [4, 1, 0].");let s=ut(kt,"first",o.first),{moves:i,base:c}=mt({moves:e,squares:r},t);return{start:Oe(t,{X:0,
O:0},s,null,null,i[0]?.player),moves:i,base:c}}function ao(t,e,{play:n,play_square:o}){if(R(n)&&R(o))return null;!x(n)&&
!x(o)&&m("bad_parameter","Send either play, from 0, or play_square, from 1.");let r=x(o)?0:1,{action:s,fault:i}=V(t,e,pe(
r?o:n),r,!0);return i?m("bad_move",i):s}function mt({moves:t,squares:e},n){return typeof e=="boolean"?{moves:z(t??[],n),
base:Number(e)}:x(e)?{moves:z(t??[],n),base:0}:(x(t)||m("bad_parameter","Send either moves, from 0, or squares, from 1."),
{moves:z(e,n),base:1})}function Oe(t,e,n,o,r,s){try{return t.position(e,n,n||o?o:s,r)}catch(i){if(i.code!=="impossible_b\
oard")throw i;return t.position(e,n,o,r)}}function xe(t,e){if(typeof e=="object")return;let n=String(e).trim().toLowerCase(),
o=t.levels.find(s=>s===n),r=o?`{ level: "${o}" }`:`{ turn: "${n==="x"?"X":"O"}" }`;m("bad_parameter",`The second argumen\
t is an object of options. Pass one such as ${r}.`)}function we(t,e){let n=o=>e.includes(o)||o.startsWith("_");Object.keys(
t).every(n)||m("bad_parameter",`Options come as an object, and the valid names are ${e.join(", ")}.`)}function fo(t,e){if(x(
e))return"perfect";let n=be(e);return n<=ge?n:ut(t.levels,"level",e,`, or a whole number from 0 to ${ge}`)}function lo(t){
if(x(t))return null;let e=be(t);return Number.isSafeInteger(e)||m("bad_parameter",`seed must be a whole number from 0 to\
 ${Number.MAX_SAFE_INTEGER}.`),e}function uo(t,e){try{let n=z(t,e).map(o=>o.source?null:at(o,0,e.grid));if(!n.includes(null))
return n.length>0?n:null}catch(n){if(n.code==="too_large")throw n}m("bad_parameter",`order must list cells from 0 to ${e.
grid.count-1}, such as 4,0,8.`)}function $e(t,e){if(x(e))return;let n=nt(e);if(n===t.name)return;m(n?"no_table":"bad_par\
ameter",`This engine has only ${t.name}. Ask the service for others.`)}function ut(t,e,n,o=""){if(x(n))return null;let r=typeof n==
"string"?q(n).toLowerCase():null,s=t.find(i=>i.toLowerCase()===r);return s||m("bad_parameter",`${e} must be one of ${t.join(
", ")}${o}.`),s}var _e=3;function Ee(t,{start:e,moves:n,base:o}){let r=t.ending(ft(t,e,n,o)),s=e,i=n.map(c=>{let a=s,{action:f}=V(t,a,c,
o);return s=t.play(a,f),Lt(t,a,f)});return r?{moves:i,status:r.winner?"won":"drawn",winner:r.winner}:{moves:i,status:"pl\
aying",winner:null}}function Lt(t,e,n){let o=v(t,e),r=b(o,u=>u.score),s=r[0].score,{score:i}=o.find(u=>u.action===n),c=u=>I(
u)!==I(s),a=po(t.grid,S(r)),f=i===s?"best":"safe",{explanation:l}=tt(t,e,n,i<0);return c(i)?(f="mistake",l=`${mo(t,e,n,s,
i)}; play ${a} instead.`):s<0?l=`The game was already lost${f==="best"?"":`, though ${a} holds out longer`}. ${l}`:f==="\
safe"&&(l=`${l.slice(0,-1)}, but ${a} wins sooner.`),{player:e.turn,index:h(t.grid,n),grade:f,best_moves:S(r),explanation:l,
outcome_before:I(s),outcome_after:I(i),chance:o.some(u=>c(u.score)),...t.moveKeys(e,n)}}function mo(t,e,n,o,r){let s=t.play(
e,n),i=s.turn;if(!t.lineWins)return t.ending(s)?.winner?"Makes a line and loses":r<0?`Lets ${i} force a win`:"Misses a f\
orced win";let c=Se(t,e);if(c)return`Misses the win on the ${c.line.name}`;let a=Se(t,s);if(a)return`${a.cell===t.source(
e,n)?"Opens":"Fails to block"} ${i}'s ${a.line.name}`;let f=o>0?L(o):L(r)-1,l=`${(f+1)/2} moves`;if(!t.fillsBoard)return o>
0?`Misses a win in ${l}`:`Lets ${i} force a win in ${l}`;if(o>0)return f===_e?"Misses a fork that wins":`Misses a fork a\
nd a win in ${l}`;if(f>_e)return`Lets ${i} force a fork and win in ${l}`;let u=S(b(v(t,s),d=>d.score));return`Lets ${i} \
fork at ${H(u)}`}function Se(t,e){let n=t.threats(e),o=Math.min(...n.keys());return n.size>0?{cell:o,line:n.get(o)}:null}
function po(t,e){return F(t,e[0])===null?H(e):yt(e.map(n=>`${F(t,n)+1}-${h(t,n)+1}`))}function Me(t,e){let n=Dt(t,e);n.scoreOf=Gt(n.grid,e.table);function o(c,a){let f=Nt(n,c,a),{played:l}=f,u=qt(n,f);return l?
{...u,played:Lt(n,l.before,l.action)}:u}function r(c,a){let f=Nt(n,c,a);return n.ending(f.position)?null:Z(n,f)}function s(c,a){
return Ee(n,ye(n,c,a))}function i(c,a,f){let l=c.game||n.name,u=zt(l),d={rows:a??u.rows,cols:f??u.cols},p={grid:{...d,count:d.
rows*d.cols},hasSlides:Kt(nt(l))},{moves:w,base:M}=mt(c,p);return w.map(It=>{let{index:Ae,action:ke}=lt(It,M,p);return{index:Ae,
action:ke,player:It.player}})}return{analyze:o,bestMove:r,readMoves:i,review:s,rule:n.rule}}var ve={...Ft,drawPlies(t){return Y(this.grid,t).length}};var Te={name:"3x3",rule:"3 in a row wins.",lineWins:!0,fillsBoard:!0,hasSlides:!1,slides:[],levels:["perfect","ruthless",
"hard","medium","easy","random","danbot"],grid:{rows:3,cols:3,lines:[{cells:7,name:"top row"},{cells:56,name:"middle row"},
{cells:448,name:"bottom row"},{cells:73,name:"left column"},{cells:146,name:"middle column"},{cells:292,name:"right colu\
mn"},{cells:273,name:"diagonal from the top left"},{cells:84,name:"diagonal from the top right"}],symmetries:[[0,1,2,3,4,
5,6,7,8],[2,1,0,5,4,3,8,7,6],[6,7,8,3,4,5,0,1,2],[8,7,6,5,4,3,2,1,0],[0,3,6,1,4,7,2,5,8],[6,3,0,7,4,1,8,5,2],[2,5,8,1,4,
7,0,3,6],[8,5,2,7,4,1,6,3,0]],places:["corner","edge","corner","edge","center","edge","corner","edge","corner"]},table:{
omitsPlainScores:!0,gapsByScore:[[-27,[1978]],[26,[7,4,6,16,12,18,6,18,534,126,474]]]}};var{analyze:go,bestMove:bo,readMoves:yo,review:Oo,rule:xo}=Me(ve,Te);
